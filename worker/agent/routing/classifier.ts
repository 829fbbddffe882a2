import { indexNgrams } from "./ngrams.ts";
import { dot, fitRidge, predict, type Ridge } from "./ridge.ts";

export interface Example {
  intent: string;
  topic: string;
  text: string;
}

/** An intent, its likeliest topic, and the probability of the intent as a whole. */
export interface Guess {
  intent: string;
  topic: string;
  confidence: number;
}

/** A fitted classifier, as plain data. `vectors` holds the examples' embeddings, and is empty for n-grams alone. */
export interface Fit extends Ridge {
  vectors: Float32Array[];
}

/** Changes whenever a stored fit would come out differently. */
export const FIT_VERSION = 1;

const PENALTY = 0.3;
const EMBEDDING_WEIGHT = 0.5;

/** A linear classifier over character n-grams and, when there is one, the embedding. */
export function createClassifier(examples: readonly Example[], _synonyms: string[][] = []) {
  const groups = [...Map.groupBy(examples, ({ intent, topic }) => `${intent} ${topic}`).values()];
  const labels = examples.map((example) => groups.findIndex((group) => group.includes(example)));
  const ngrams = indexNgrams(examples.map(({ text }) => text));

  function similarities(text: string, vector: Float32Array | undefined, vectors: Float32Array[]): Float64Array {
    const row = ngrams(text);
    return vector ? row.map((value, index) => value + EMBEDDING_WEIGHT * dot(vector, vectors[index] ?? [])) : row;
  }

  return {
    fit(vectors: Float32Array[]): Fit {
      const matrix = examples.map(({ text }, index) => similarities(text, vectors[index], vectors));
      return { ...fitRidge(matrix, labels, groups.length, PENALTY), vectors };
    },

    /** Every intent, likeliest first. */
    classify(fit: Fit, text: string, vector?: Float32Array): Guess[] {
      const probabilities = predict(fit, similarities(text, vector, fit.vectors));
      const topics = groups
        .flatMap((group, label) =>
          group.slice(0, 1).map(({ intent, topic }) => ({ intent, topic, confidence: probabilities[label] ?? 0 })),
        )
        .sort((a, b) => b.confidence - a.confidence);
      const intents = new Map<string, Guess>();
      for (const guess of topics) {
        const best = intents.get(guess.intent);
        if (best) best.confidence += guess.confidence;
        else intents.set(guess.intent, guess);
      }
      return [...intents.values()].sort((a, b) => b.confidence - a.confidence);
    },
  };
}

export type Classifier = ReturnType<typeof createClassifier>;
