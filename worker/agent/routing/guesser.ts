import type { Env } from "../../env.ts";
import type { Embedder } from "../../models/embedder.ts";
import type { LoadedUsecase } from "../registry.ts";
import type { Fit, Guess } from "./classifier.ts";
import { maskNumbers } from "./ngrams.ts";

/** Ranks the intents for each text, by embeddings and n-grams, or by n-grams alone when the node is off. */
export type Guesser = (texts: string[]) => Promise<{ by: "examples" | "lexical"; guesses: Guess[][] }>;

const fits = new WeakMap<LoadedUsecase["examples"], Map<string | null, Fit>>();

/** A turn waits this long for the examples to be embedded, and is then routed by its wording. */
const FIT_WAIT_MS = 3000;

/** An isolate fetches each fit from the use-case's router object once. */
async function loadFit(env: Env, usecase: LoadedUsecase, model: string | null): Promise<Fit | undefined> {
  const known = fits.get(usecase.examples) ?? new Map<string | null, Fit>();
  fits.set(usecase.examples, known);
  const fit = known.get(model) ?? (await env.ROUTERS.getByName(usecase.name).fit(usecase.name, model, FIT_WAIT_MS)).fit;
  if (fit) known.set(model, fit);
  return fit;
}

export function openGuesser(env: Env, usecase: LoadedUsecase, embed: Embedder): Guesser {
  return async (texts) => {
    const embeddings = await embed(texts.map(maskNumbers));
    const semantic = embeddings && (await loadFit(env, usecase, embeddings.model));
    const fit = semantic ?? (await loadFit(env, usecase, null));
    if (!fit) throw new Error(`The router of ${usecase.name} could not be fitted.`);
    const vectors = semantic ? embeddings.vectors : [];
    return {
      by: semantic ? "examples" : "lexical",
      guesses: texts.map((text, index) => usecase.classifier().classify(fit, text, vectors[index])),
    };
  };
}
