import { z } from "zod";
import { defineTool, type Ports } from "../../tool.ts";
import { Refusal } from "../refusal.ts";
import { COMPARING_MS, ExampleText, examplesOf, MAX_TERMS, rounded, TERMS_MATCH, Term, Text } from "./fields.ts";
import { compare } from "./likeness.ts";
import { findWeighed, MOODS, sentimentOf } from "./sentiment.ts";
import { indexTerms } from "./terms.ts";

const MAX_WEIGHT = 1e9;
const Weight = z.number().min(-MAX_WEIGHT).max(MAX_WEIGHT);

const Scoring = z.object({
  score: z.number().nullable(),
  label: z.enum(MOODS).optional(),
  matches: z.array(z.object({ term: z.string(), weight: z.number(), negated: z.boolean() })),
  by: z.enum(["sentiment", "lexicon", "embeddings", "ngrams"]),
});
type Scoring = z.infer<typeof Scoring>;

/** Without the binary noise that makes 0.1 + 0.2 more than 0.3. */
const decimal = (value: number) => Number(value.toPrecision(12));

function byLexicon(text: string, lexicon: Record<string, number>, negation: boolean, { locales }: Ports): Scoring {
  const entries = Object.entries(lexicon);
  if (entries.length === 0 || entries.length > MAX_TERMS)
    throw new Refusal("bad_lexicon", `A lexicon needs from 1 to ${MAX_TERMS} terms.`);
  const languages = negation ? locales.map(({ sentiment }) => sentiment) : [];
  const matches = findWeighed(text, indexTerms(entries), languages).map(({ term, value, negated }) => ({
    term,
    weight: negated ? 0 - value : value,
    negated,
  }));
  return { score: decimal(matches.reduce((sum, { weight }) => decimal(sum + weight), 0)), matches, by: "lexicon" };
}

/** The mean of the examples' scores, each weighed by the square of its fit, so that the nearest count most. */
async function byExamples(text: string, examples: { text: string; score: number }[], ports: Ports): Promise<Scoring> {
  const labelled = examples.map(({ text, score }) => ({ text, label: score }));
  const { by, fits, floor } = await compare(text, labelled, ports);
  const near = fits.filter(({ fit }) => fit > 0);
  const total = near.reduce((sum, { fit }) => sum + fit ** 2, 0);
  const mean = near.reduce((sum, { label, fit }) => sum + (label * fit ** 2) / total, 0);
  return { score: Math.sqrt(total) > floor ? Number(mean.toPrecision(4)) : null, matches: [], by };
}

export const scoreText = defineTool({
  name: "score_text",
  description:
    "Score a text by your weighted lexicon, or by its likeness to your scored examples. " +
    "With neither, score its sentiment from -1 to 1.",
  effect: "read",
  timeoutMs: COMPARING_MS,
  input: z.strictObject({
    text: Text.describe("The text to score."),
    lexicon: z
      .record(Term, Weight)
      .optional()
      .describe(`Words and phrases whose weights are summed, as {"urgent": 2, "no rush": -1}. ${TERMS_MATCH}`),
    negation: z.boolean().default(true).describe("Whether a negation before one of the lexicon's terms reverses it."),
    examples: examplesOf(z.strictObject({ text: ExampleText, score: Weight.describe("Its score, on any scale.") }))
      .min(1)
      .optional()
      .describe("Scored texts. The score is null if the text is like none of them."),
  }),
  output: Scoring,

  async run({ text, lexicon, negation, examples }, ports): Promise<Scoring> {
    if (lexicon && examples) throw new Refusal("two_scales", "Give a lexicon or examples, not both.");
    if (lexicon) return byLexicon(text, lexicon, negation, ports);
    if (examples) return byExamples(text, examples, ports);
    const { score, mood, matches } = sentimentOf(text, ports.locales);
    const shown = matches.map((match) => ({ ...match, weight: rounded(match.weight) }));
    return { score: rounded(score), label: mood, matches: shown, by: "sentiment" };
  },
});
