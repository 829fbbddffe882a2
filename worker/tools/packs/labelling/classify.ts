import { z } from "zod";
import { lexiconOf } from "../../../knowledge/lexicon.ts";
import { detectLanguage } from "../../../locales/detect.ts";
import type { Locale } from "../../../locales/locale.ts";
import { defineTool } from "../../tool.ts";
import { Refusal } from "../refusal.ts";
import {
  areFew,
  COMPARING_MS,
  ExampleText,
  examplesOf,
  MAX_TERMS,
  rounded,
  TERMS_MATCH,
  Term,
  Text,
} from "./fields.ts";
import { compare, type Example, type Likeness } from "./likeness.ts";
import { MOODS, sentimentOf } from "./sentiment.ts";
import { indexTerms, wordsIn } from "./terms.ts";

const MAX_LABELS = 100;
/** Scales fits into probabilities. */
const SHARPNESS = 14;
/** A text is less like a label's bare name than like an example of it. */
const NAMES_FLOOR = 0.6;
/** Any short text embeds near any single word, and a lexicon's caller expects no label without a match. */
const TERMS_FLOOR = 2;
/** What stands against a lexicon's matches, so that one match gives a confidence of 2/3. */
const DOUBT = 0.5;

const Label = z.string().trim().min(1).max(100);

const Classification = z.object({
  label: z.string().nullable(),
  confidence: z.number(),
  scores: z.array(z.object({ label: z.string(), confidence: z.number() })),
  by: z.enum(["lexicon", "sentiment", "embeddings", "ngrams"]),
  note: z.string().optional(),
});
type Classification = z.infer<typeof Classification>;

/** `none` is the odds that no label fits. */
function decide(by: Classification["by"], odds: [string, number][], none: number): Classification {
  const total = odds.reduce((sum, [, own]) => sum + own, none);
  const ranked = odds.toSorted(([, a], [, b]) => b - a);
  const scores = ranked.map(([label, own]) => ({ label, confidence: rounded(own / total) }));
  const best = (ranked[0]?.[1] ?? 0) > none ? scores[0] : undefined;
  return { label: best?.label ?? null, confidence: best?.confidence ?? 0, scores, by };
}

function byLikeness({ by, fits, floor }: Likeness<string>, floorScale: number): Classification {
  const odds = fits.map(({ label, fit }): [string, number] => [
    label,
    Math.exp(SHARPNESS * (fit - floor * floorScale)),
  ]);
  return decide(by, odds, 1);
}

function byLexicon(text: string, terms: Example<string>[], labels: string[], locales: readonly Locale[]) {
  const language = detectLanguage(text, locales, "");
  const locale = locales.find((own) => own.language === language) ?? locales[0];
  const entries = terms.map(({ text, label }): [string, string] => [text, label]);
  const matches = indexTerms(entries, locale && lexiconOf(locale.search).stem)(wordsIn(text));
  const counts = labels.map((label): [string, number] => [
    label,
    matches.filter(({ value }) => value === label).length,
  ]);
  return decide("lexicon", counts, DOUBT);
}

/** Null unless every label names a mood. */
function bySentiment(text: string, labels: string[], locales: readonly Locale[]): Classification | null {
  const moods = labels.map((label) =>
    MOODS.find((mood) => locales.some(({ sentiment }) => sentiment.names[mood].includes(wordsIn(label).join(" ")))),
  );
  if (moods.includes(undefined)) return null;
  const { score, mood } = sentimentOf(text, locales);
  const odds = labels.map((label, at): [string, number] => [label, moods[at] === mood ? 1 + 4 * Math.abs(score) : 0]);
  return decide("sentiment", odds, 0.9);
}

export const classifyText = defineTool({
  name: "classify_text",
  description:
    "Give a text one of your labels, or null if none fits. Teach the labels with examples or a lexicon. " +
    "Bare labels are matched by their names, which works less well. With none, the label is its sentiment.",
  effect: "read",
  timeoutMs: COMPARING_MS,
  input: z.strictObject({
    text: Text.trim().min(1).describe("The text to label."),
    labels: z.array(Label).max(MAX_LABELS).optional().describe("The labels to choose from. By default, those taught."),
    examples: examplesOf(z.strictObject({ text: ExampleText, label: Label.describe("Its label.") }))
      .optional()
      .describe("Labelled texts. About five a label is a good start."),
    lexicon: z
      .record(Label, z.array(Term).max(MAX_TERMS))
      .optional()
      .describe(`Each label's words and phrases, as {"billing": ["invoice", "refund"]}. ${TERMS_MATCH}`),
  }),
  output: Classification,

  async run({ text, labels: listed = [], examples = [], lexicon = {} }, ports) {
    const terms = Object.entries(lexicon).flatMap(([label, words]) => words.map((text) => ({ text, label })));
    const taught = new Set([...examples, ...terms].map(({ label }) => label));
    const given = [...new Set([...listed, ...taught, ...Object.keys(lexicon)])];
    const labels = given.length > 0 ? given : MOODS.map((mood) => ports.locales[0]?.sentiment.names[mood][0] ?? mood);
    const stray = listed.length > 0 && labels.find((label) => !listed.includes(label));
    if (stray) throw new Refusal("unknown_label", `The label ${JSON.stringify(stray)} is not among labels.`);
    if (labels.length > MAX_LABELS || terms.length > MAX_TERMS)
      throw new Refusal("too_many", `A call may have ${MAX_LABELS} labels and ${MAX_TERMS} terms at most.`);

    const matched = terms.length > 0 ? byLexicon(text, terms, labels, ports.locales) : null;
    if (matched?.label) return matched;
    const isBare = taught.size === 0;
    const felt = isBare && bySentiment(text, labels, ports.locales);
    if (felt) return felt;

    const known = areFew([...examples, ...terms]) ? [...examples, ...terms] : examples;
    const names = labels
      .filter((label) => !known.some((example) => example.label === label))
      .map((label) => ({ label, text: label.replace(/[_-]+|(?<=\p{Ll})(?=\p{Lu})/gu, " ") }));
    const likeness = await compare(text, [...known, ...names], ports);
    // N-grams would find a lexicon's "cat" in "category".
    if (matched && examples.length === 0 && likeness.by === "ngrams") return matched;
    if (!isBare) return byLikeness(likeness, examples.length > 0 ? 1 : TERMS_FLOOR);
    const how = likeness.by === "ngrams" ? "spelling, as no embedding model answered" : "meaning";
    return {
      ...byLikeness(likeness, NAMES_FLOOR),
      note: `The text was compared with the labels' names alone, by ${how}. Give examples or a lexicon for better results.`,
    };
  },
});
