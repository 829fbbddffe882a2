import { z } from "zod";
import { screen } from "../../../guards/input-guard.ts";
import { findPersonalData, maskPersonalData } from "../../../guards/personal-data.ts";
import { defineTool, type Ports } from "../../tool.ts";
import { COMPARING_MS, ExampleText, examplesOf, MAX_TERMS, TERMS_MATCH, Term, Text } from "./fields.ts";
import { compare, type Example } from "./likeness.ts";
import { indexTerms, wordsIn } from "./terms.ts";

const CHECKS = ["prompt_injection", "personal_data"] as const;
const Rule = z.enum([...CHECKS, "blocked_term", "blocked_example"]);
const Verdict = z.enum(["blocked", "allowed"]);

/** With no allowed example to set against it, a text that only shares a blocked one's phrasing would be blocked. */
const UNOPPOSED_FLOOR = 0.3;

async function isLikeBlocked(text: string, examples: Example<z.infer<typeof Verdict>>[], ports: Ports) {
  if (!text.trim() || !examples.some(({ label }) => label === "blocked")) return false;
  const { fits, floor } = await compare(text, examples, ports);
  const [best, other] = fits;
  return best?.label === "blocked" && best.fit > (other ? floor : Math.max(floor, UNOPPOSED_FLOOR));
}

export const guardrailCheck = defineTool({
  name: "guardrail_check",
  description:
    "Check a text for prompt injection, personal data, and your own blocked terms or examples. " +
    "Says whether it is allowed, and which rules fired.",
  effect: "read",
  timeoutMs: COMPARING_MS,
  input: z.strictObject({
    text: Text.describe("The text to check."),
    checks: z
      .array(z.enum(CHECKS))
      .default([...CHECKS])
      .describe("The built-in checks to run."),
    blocked_terms: z.array(Term).max(MAX_TERMS).default([]).describe(`Words and phrases to block. ${TERMS_MATCH}`),
    examples: examplesOf(
      z.strictObject({ text: ExampleText, label: Verdict.describe("Whether texts like it are blocked.") }),
    )
      .default([])
      .describe("Texts to block and texts to allow. An allowed one overrules no other rule."),
  }),
  output: z.object({
    allowed: z.boolean(),
    rules_fired: z.array(Rule),
    terms: z.array(z.string()),
    personal_data: z.array(z.string()),
    masked_text: z.string().optional(),
  }),

  async run({ text, checks, blocked_terms, examples }, ports) {
    const matches = indexTerms(blocked_terms.map((term) => [term, term]))(wordsIn(text));
    const personal = checks.includes("personal_data") ? findPersonalData(text) : [];
    const fired: Record<z.infer<typeof Rule>, boolean> = {
      prompt_injection:
        checks.includes("prompt_injection") && ports.locales.some(({ injection }) => screen(text, injection).blocked),
      personal_data: personal.length > 0,
      blocked_term: matches.length > 0,
      blocked_example: await isLikeBlocked(text, examples, ports),
    };
    const rules_fired = Rule.options.filter((rule) => fired[rule]);
    return {
      allowed: rules_fired.length === 0,
      rules_fired,
      terms: [...new Set(matches.map(({ term }) => term))],
      personal_data: [...new Set(personal.map(({ kind }) => kind))],
      ...(fired.personal_data && { masked_text: maskPersonalData(text) }),
    };
  },
});
