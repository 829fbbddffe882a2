import { z } from "zod";

export const UsecaseList = z.object({
  items: z
    .array(
      z.object({
        name: z.string(),
        description: z.string(),
        suggestions: z.array(z.string()).describe("Messages to try."),
      }),
    )
    .describe("The default use-case comes first."),
});
export type UsecaseList = z.infer<typeof UsecaseList>;

export const UsecaseDetail = z
  .object({
    name: z.string(),
    languages: z.array(z.string()),
    intents: z.array(z.string()),
    tools: z.array(z.object({ name: z.string(), effect: z.enum(["read", "handoff", "upload", "write", "dry_run"]) })),
    examples: z.array(z.string()).describe("The messages that its router is fitted to."),
    time_zone: z.string(),
    web: z.object({
      search_origin: z.string().nullable().describe("Where a web search may go."),
      allow_hosts: z.array(z.string()).describe("The private hosts that web tools may read."),
    }),
  })
  .meta({ id: "Usecase" });
/** What an eval needs to know of a use-case and of the settings that it runs under. */
export type UsecaseDetail = z.infer<typeof UsecaseDetail>;
