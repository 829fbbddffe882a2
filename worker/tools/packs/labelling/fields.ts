import { z } from "zod";
import { EMBEDDING_MS } from "./likeness.ts";

const MAX_TEXT = 20_000;
const MAX_EXAMPLES = 500;
/** Fitting takes time that grows with the examples' number times their whole length. */
const MAX_EXAMPLE_CHARACTERS = 50_000;
export const MAX_TERMS = 5000;

/** Enough to embed the examples, or to give up on that and compare their wording. */
export const COMPARING_MS = EMBEDDING_MS + 10_000;

export const Text = z.string().max(MAX_TEXT);
export const ExampleText = z.string().trim().min(1).max(1000).describe("An example.");

/** Whether examples are few and short enough to fit. */
export const areFew = (examples: { text: string }[]) =>
  examples.length <= MAX_EXAMPLES && examples.reduce((sum, { text }) => sum + text.length, 0) <= MAX_EXAMPLE_CHARACTERS;

export const examplesOf = <Example extends { text: string }>(example: z.ZodType<Example>) =>
  z
    .array(example)
    .max(MAX_EXAMPLES, { abort: true })
    .refine(areFew, `The examples may have ${MAX_EXAMPLE_CHARACTERS} characters in all`);

export const Term = z.string().trim().min(1).max(200);
export const TERMS_MATCH =
  "They match as whole words, whatever their case and accents. A final * stands for any ending.";

export const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0;
