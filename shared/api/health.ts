import { z } from "zod";

export const JobStanding = z.enum(["passed", "failed", "pending", "forced", "off"]);
export type JobStanding = z.infer<typeof JobStanding>;

export const ModelHealth = z.object({
  tier: z.number(),
  url: z.string(),
  model: z.string(),
  jobs: z.record(z.string(), JobStanding),
});
export type ModelHealth = z.infer<typeof ModelHealth>;

export const Health = z
  .object({
    status: z.enum(["ok", "degraded"]),
    models: z.array(ModelHealth).optional().describe("With a key only."),
    problems: z.array(z.string()).optional().describe("What is down. With a key only."),
  })
  .meta({ id: "Health" });
export type Health = z.infer<typeof Health>;
