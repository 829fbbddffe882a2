import { z } from "zod";
import { describeIssues } from "./api/fields.ts";

/** What a chat model can be asked to do. */
export const ModelJob = z.enum(["route", "slots", "plan", "compose", "critic"]);
export type ModelJob = z.infer<typeof ModelJob>;

const commaSeparated = (text: string) => text.split(",").map((part) => part.trim());

const BaseUrl = z
  .url({ protocol: /^https?$/, error: "must be an http(s) URL such as http://127.0.0.1:8091/v1" })
  .transform((url) => url.replace(/\/+$/, ""));

const Jobs = z.union(
  [z.literal("auto"), z.literal("all"), z.string().transform(commaSeparated).pipe(z.array(ModelJob))],
  { error: `must be auto, all or a comma-separated list of ${ModelJob.options.join(", ")}` },
);

const Phone = z.string().regex(/^\+?(?:[ ().-]*\d){7,15}$/, "must be phone numbers with their country codes");

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const Schema = z.object({
  ADMIN_API_KEY: z.string().optional(),
  JWT_SECRET: z.string().optional(),
  NODE_API_KEY: z.string().optional(),
  TIER0_URL: z.string().transform(commaSeparated).pipe(z.array(BaseUrl)).default([]),
  TIER0_MODEL: z.string().default("default"),
  TIER0_API_KEY: z.string().optional(),
  TIER0_KIND: z.enum(["local", "remote"]).default("local"),
  TIER0_JOBS: Jobs.optional(),
  TIER0_TIMEOUT_SECONDS: z.coerce.number().min(1).max(100).default(20),
  EMBEDDING_URL: BaseUrl.optional(),
  EMBEDDING_MODEL: z.string().default("embedding"),
  EMBEDDING_API_KEY: z.string().optional(),
  ACCESS_CLIENT_ID: z.string().optional(),
  ACCESS_CLIENT_SECRET: z.string().optional(),
  CONFIRMATION_TTL_SECONDS: z.coerce.number().int().min(1).max(86_400).default(900),
  REPLY_SECONDS: z.coerce.number().min(1).max(85).default(20),
  CRITIC_VOTES: z.coerce.number().int().min(1).max(5).default(1),
  SHADOW_SAMPLE: z.coerce.number().min(0).max(1).default(0),
  DRY_RUN: z.string().transform(commaSeparated).default([]),
  OWNER_PHONES: z.string().transform(commaSeparated).pipe(z.array(Phone)).default([]),
  TIME_ZONE: z.string().refine(isTimeZone, "must be an IANA time zone such as America/Mexico_City").default("UTC"),
  SERPER_API_KEY: z.string().optional(),
  SERPER_URL: BaseUrl.default("https://google.serper.dev"),
  SEARXNG_URL: BaseUrl.optional(),
  FETCH_ALLOW_HOSTS: z.string().toLowerCase().transform(commaSeparated).default([]),
  /** Set by `porch start` on each run: `/health` waits until `POST /v1/setup` has been called under it. */
  PORCH_BOOT_ID: z.string().optional(),
});
export type Settings = z.infer<typeof Schema>;

export const SETTING_NAMES = Object.keys(Schema.shape);

export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** Reads the settings from an environment. A blank value is unset, and a bad one names itself. */
export function parseSettings(environment: object): Settings {
  const given = Object.entries(environment)
    .filter(([name]) => SETTING_NAMES.includes(name))
    .map(([name, value]) => [name, String(value ?? "").trim() || undefined]);
  const parsed = Schema.safeParse(Object.fromEntries(given));
  if (!parsed.success) throw new SettingsError(`Bad setting. ${describeIssues(parsed.error, "settings")}`);
  return parsed.data;
}
