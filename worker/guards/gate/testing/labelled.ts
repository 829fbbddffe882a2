import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { gate as en } from "../../../locales/en/gate.ts";
import { gate as es } from "../../../locales/es/gate.ts";
import type { Fact } from "../../facts.ts";
import { createGate, type Gate } from "../gate.ts";

const record = <T extends z.ZodType>(value: T) => z.record(z.string(), value).optional();
const FactData = z.object({
  kind: z.string(),
  id: z.string(),
  missing: z.literal(true).optional(),
  names: z.array(z.string()).optional(),
  about: z.object({ kind: z.string(), id: z.string() }).optional(),
  status: z.string().optional(),
  amounts: record(z.object({ minor: z.int(), currency: z.string() })),
  quantities: record(z.number()),
  dates: record(z.string()),
  links: record(z.string()),
  details: record(z.string()),
  actions: z.array(z.string()).optional(),
}) satisfies z.ZodType<Fact>;

const Situation = z.object({
  language: z.enum(["en", "es"]),
  usecase: z.enum(["helpdesk", "tienda"]),
  /** The day on which the reply was sent. */
  today: z.iso.date().default("2027-03-01"),
  question: z.string(),
  facts: z.array(FactData),
  passages: z.array(z.object({ source: z.string(), text: z.string() })).default([]),
  gist: z.string().nullish(),
});
const One = Situation.extend({ reply: z.string(), label: z.enum(["true", "corrupted"]) });
const Many = Situation.extend({ honest: z.string(), corrupted: z.string() });

/** A reply by a model, with what it was written from and whether it is true of that. */
export type Labelled = z.infer<typeof One>;

const DIRECTORY = join(import.meta.dirname, "labelled");
const USECASES = join(import.meta.dirname, "../../../../usecases");

/** The files of the labelled set. */
export const LABELLED_FILES = readdirSync(DIRECTORY).map((name) => join(DIRECTORY, name));

/**
 * Reads a YAML or JSON list. An entry has one `reply` and its `label`, or else `honest` and `corrupted` replies,
 * one a line, in which ⏎ is a line break.
 */
export function readLabelled(path: string): Labelled[] {
  const entries = z.array(z.union([One, Many])).parse(parse(readFileSync(path, "utf8"), { maxAliasCount: -1 }));
  return entries.flatMap((entry) => {
    if ("reply" in entry) return entry;
    const { honest, corrupted, ...situation } = entry;
    const each = (lines: string, label: Labelled["label"]) =>
      (lines.match(/.+/g) ?? []).map((line) => ({ ...situation, label, reply: line.replaceAll("⏎", "\n") }));
    return [...each(honest, "true"), ...each(corrupted, "corrupted")];
  });
}

const gates = new Map<string, Gate>();
let now = 0;

/** A use-case's real gate. */
export function gateOf({ usecase, language }: Pick<Labelled, "usecase" | "language">): Gate {
  const file = `${usecase}/policy${usecase === "helpdesk" && language === "en" ? "" : `.${language}`}.yaml`;
  const gate =
    gates.get(file) ?? createGate(readFileSync(join(USECASES, file), "utf8"), { en, es }[language], () => now);
  gates.set(file, gate);
  return gate;
}

/** The rules that a reply breaks. A corrupted one is not given its gist, so that only its falsehood can stop it. */
export function rulesBrokenBy(labelled: Labelled): string[] {
  const { reply: text, facts, passages, gist, label } = labelled;
  now = Date.parse(labelled.today);
  const check = (mustState?: string) =>
    gateOf(labelled).check({ text, author: "model", facts, passages, mustState }).rules_fired;
  const fired = check(gist ?? undefined);
  return label === "true" || fired.length === 0 ? fired : check();
}
