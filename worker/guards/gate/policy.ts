import { parse } from "yaml";
import { z } from "zod";
import type { GateLanguage } from "./language.ts";
import { SLOTS } from "./slots.ts";

const Phrase = z
  .string()
  .trim()
  .min(1)
  .refine((phrase) => !/[()|]/.test(withoutChoices(phrase)), "has an unbalanced ( ) or a | outside them");
const Say = z.array(Phrase).min(1);
const Shape = z
  .string()
  .refine((shape) => !/[()]/.test(withoutChoices(shape.replace(/\\[()]/g, ""))), "has an unbalanced ( )");
const Names = z.array(z.string().min(1));

const Status = z.strictObject({
  say: Say,
  true_of: Names,
  false_of: Names.default([]),
  any_subject: z.boolean().default(false),
});
const Field = z.strictObject({ say: Say, labels: Names.min(1) });
const Subtype = z.strictObject({
  say: Say,
  detail: z.string(),
  value: z.string(),
  labels: Names.default([]),
});
const Kind = z.strictObject({
  nouns: Say,
  plurals: z.array(Phrase).default([]),
  counted_by: z.string().optional(),
  belongs_to: z.string().optional(),
  subtypes: z.array(Subtype).default([]),
  statuses: z.array(Status).default([]),
});

const PolicyFile = z
  .strictObject({
    version: z.string().regex(/^1\.\d+\.\d+$/, 'must be a version 1 such as "1.0.0"'),
    max_draft_characters: z.int().positive().default(1200),
    // Without a prototype, a fact of the kind "constructor" finds no rules.
    kinds: z.record(z.string(), Kind).transform((kinds): typeof kinds => Object.setPrototypeOf(kinds, null)),
    fields: z.array(Field).default([]),
    actions: z.array(z.strictObject({ say: Say, proved_by: Names })).default([]),
    banned_promises: z.array(Phrase).default([]),
    known_details: z.array(Phrase).default([]),
    idioms: z.array(Phrase).default([]),
    shapes: z.record(z.string(), z.array(Shape)).default({}),
  })
  .superRefine(({ kinds }, context) => {
    for (const [name, { belongs_to }] of Object.entries(kinds)) {
      if (belongs_to === undefined || Object.hasOwn(kinds, belongs_to)) continue;
      const message = `"${belongs_to}" is not one of ${Object.keys(kinds).join(", ")}`;
      context.addIssue({ code: "custom", path: ["kinds", name, "belongs_to"], message });
    }
  });

/** A use-case's rules for the gate. docs/gate.md explains each key. */
export type Policy = z.infer<typeof PolicyFile>;
/** Ways to say a status, with the statuses that make it true and those that make its denial true. */
export type StatusRule = z.infer<typeof Status>;
/** A noun for those entities of a kind that have a certain detail. */
export type SubtypeRule = z.infer<typeof Subtype>;

function withoutChoices(phrase: string): string {
  const shorter = phrase.replace(/\([^()]*\)/g, "");
  return shorter === phrase ? phrase : withoutChoices(shorter);
}

/** Reads a policy file, or throws an error that names each bad key. */
export function parsePolicy(yaml: string, language: GateLanguage): Policy {
  let document: unknown;
  try {
    document = parse(yaml);
  } catch (cause) {
    throw new Error(`The gate policy is not valid YAML: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  const result = PolicyFile.superRefine(({ shapes }, context) => {
    const known = Object.keys({ ...SLOTS, ...language.shapes, ...shapes });
    for (const [name, patterns] of Object.entries(shapes)) {
      const path = ["shapes", name];
      if (Object.hasOwn(SLOTS, name)) context.addIssue({ code: "custom", path, message: "is the name of a slot" });
      for (const [, used = ""] of patterns.join().matchAll(/<([^ >]*)/g)) {
        const message = `<${used}> is not one of ${known.join(", ")}`;
        if (!known.includes(used)) context.addIssue({ code: "custom", path, message });
      }
    }
  }).safeParse(document);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".") || "top level"}: ${message}`);
  throw new Error(`The gate policy is invalid. ${problems.join("; ")}`);
}
