import type { LoadedUsecase } from "../agent/registry.ts";
import { FIT_VERSION, type Fit } from "../agent/routing/classifier.ts";
import { maskNumbers } from "../agent/routing/ngrams.ts";
import { digest } from "../ids.ts";
import { openEmbedder } from "../models/embeddings.ts";
import { UsecaseObject } from "./usecase-object.ts";

const TEXTS_A_CALL = 64;
/** Rows of a matrix in one stored value, which may hold 2 MB. */
const ROWS_A_VALUE = 64;

/** Fits one use-case's classifier, once for each embedding model and set of examples, and keeps it. */
export abstract class RouterObject extends UsecaseObject {
  readonly #fitting = new Map<string, Promise<Fit | null>>();

  /** The fit over `model`'s embeddings, or over n-grams alone for null. Null if that model stops answering. */
  fit(usecaseName: string, model: string | null): Promise<Fit | null> {
    const usecase = this.usecases.get(usecaseName);
    const slot = model === null ? "lexical" : "embedding";
    const version = digest(FIT_VERSION, model, usecase.examples, usecase.synonyms);
    const fitting =
      this.#fitting.get(version) ??
      this.#loadOrFit(usecase, model, slot, version).finally(() => this.#fitting.delete(version));
    this.#fitting.set(version, fitting);
    return fitting;
  }

  async #loadOrFit(usecase: LoadedUsecase, model: string | null, slot: string, version: string): Promise<Fit | null> {
    const { kv } = this.ctx.storage;
    const rows = (part: string) =>
      [...kv.list<Float32Array[]>({ prefix: `${slot}:${part}:` })].flatMap(([, rows]) => rows);
    const head = kv.get<{ version: string; sharpness: number }>(`${slot}:head`);
    if (head?.version === version)
      return { sharpness: head.sharpness, weights: rows("weights"), vectors: rows("vectors") };

    const vectors = model === null ? [] : await this.#embedExamples(usecase, model);
    if (!vectors) return null;
    const fit = usecase.classifier().fit(vectors);

    for (const [key] of [...kv.list({ prefix: `${slot}:` })]) kv.delete(key);
    for (const part of ["weights", "vectors"] as const) {
      for (let at = 0; at < fit[part].length; at += ROWS_A_VALUE) {
        kv.put(`${slot}:${part}:${String(at).padStart(6, "0")}`, fit[part].slice(at, at + ROWS_A_VALUE));
      }
    }
    kv.put(`${slot}:head`, { version, sharpness: fit.sharpness });
    return fit;
  }

  async #embedExamples({ examples }: LoadedUsecase, model: string): Promise<Float32Array[] | null> {
    const embed = openEmbedder(this.env);
    const vectors: Float32Array[] = [];
    for (let at = 0; at < examples.length; at += TEXTS_A_CALL) {
      const batch = await embed(examples.slice(at, at + TEXTS_A_CALL).map(({ text }) => maskNumbers(text)));
      if (batch?.model !== model) return null;
      vectors.push(...batch.vectors);
    }
    return vectors;
  }
}
