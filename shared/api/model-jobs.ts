import { z } from "zod";
import { ModelHealth } from "./health.ts";

export const ProbeResult = z.object({
  job: z.string(),
  language: z.string(),
  name: z.string(),
  outcome: z.enum(["passed", "failed", "pending"]).describe("`pending` means that it has not been answered."),
  failure: z
    .object({
      answer: z.string().nullable().describe("Null if the endpoint refused the prompt."),
      cut: z.boolean().describe("The answer did not finish."),
    })
    .nullable(),
});
export type ProbeResult = z.infer<typeof ProbeResult>;

export const ModelReport = ModelHealth.extend({
  probes: z.array(ProbeResult),
  running: z.boolean().describe("The probes that were asked for have not all been answered."),
  problem: z.string().nullable().describe("Why its probes are not getting answers."),
});
export type ModelReport = z.infer<typeof ModelReport>;

export const ModelJobs = z.object({ models: z.array(ModelReport) }).meta({ id: "ModelJobs" });
export type ModelJobs = z.infer<typeof ModelJobs>;
