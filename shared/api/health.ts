import { z } from "zod";
import { EndpointKind } from "../settings.ts";
import { McpServerHealth } from "./mcp.ts";

export const JobStanding = z.enum(["passed", "failed", "pending", "forced", "off"]);
export type JobStanding = z.infer<typeof JobStanding>;

export const Profile = z.enum(["local-only", "hybrid", "all-remote"]);
export type Profile = z.infer<typeof Profile>;

export const ModelSpeed = z.object({
  prompt_tokens_per_second: z.number().nullable(),
  output_tokens_per_second: z.number().nullable(),
  seconds: z.record(z.string(), z.number()).describe("How long a usual call of each job should take."),
  too_slow: z.array(z.string()).describe("The jobs that do not fit in REPLY_SECONDS."),
});
export type ModelSpeed = z.infer<typeof ModelSpeed>;

export const ModelHealth = z.object({
  tier: z.number(),
  url: z.string(),
  model: z.string(),
  kind: EndpointKind,
  fallback: z.boolean().describe("It is used only while the tier's own model is out of quota or retired."),
  jobs: z.record(z.string(), JobStanding).describe("Each job in its worst language."),
  languages: z.record(z.string(), z.record(z.string(), JobStanding)).describe("The jobs in each language."),
  speed: ModelSpeed.nullable().describe("Null until it has been called."),
  quirks: z.array(z.string()).describe("The request features that it refuses, and `thinks` if it reasons first."),
});
export type ModelHealth = z.infer<typeof ModelHealth>;

/** The languages in which a model is given a job. */
export const languagesWith = ({ languages }: ModelHealth, job: string) =>
  Object.keys(languages).filter((language) => ["passed", "forced"].includes(languages[language]?.[job] ?? "off"));

const Use = z.object({ used: z.number(), cap: z.number().nullable() });

export const TierCaps = z.object({ tier: z.number(), requests: Use, tokens: Use });
export type TierCaps = z.infer<typeof TierCaps>;

export const Health = z
  .object({
    status: z.enum(["ok", "degraded"]),
    profile: Profile.optional().describe("With a key only."),
    models: z.array(ModelHealth).optional().describe("With a key only."),
    caps: z.array(TierCaps).optional().describe("What each capped tier has used this UTC day. With a key only."),
    mcp: z.array(McpServerHealth).optional().describe("The MCP servers of the key's tenant, if it has any."),
    problems: z.array(z.string()).optional().describe("What is down. With a key only."),
    notices: z.array(z.string()).optional().describe("What is up but held back. With a key only."),
  })
  .meta({ id: "Health" });
export type Health = z.infer<typeof Health>;

export const Setup = z
  .object({ ready: z.boolean(), progress: z.number().describe("The share of the routers' examples that is embedded.") })
  .meta({ id: "Setup" });
