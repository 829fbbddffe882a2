import { z } from "zod";

export const McpServerHealth = z.object({
  usecase: z.string(),
  server: z.string(),
  transport: z.enum(["http", "sse", "stdio"]),
  state: z.enum(["up", "down", "connecting"]),
  problem: z.string().nullable(),
  tools: z.array(z.object({ name: z.string(), effect: z.enum(["read", "write"]) })).describe("Empty unless it is up."),
  skipped: z.array(z.object({ name: z.string(), why: z.string() })).describe("Its tools that cannot be imported."),
});
export type McpServerHealth = z.infer<typeof McpServerHealth>;
