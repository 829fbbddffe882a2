import type { LoadedUsecase } from "../agent/registry.ts";
import { FIT_VERSION, type Fit } from "../agent/routing/classifier.ts";
import { maskNumbers } from "../agent/routing/ngrams.ts";
import { digest } from "../ids.ts";
import { openEmbedder } from "../models/embeddings.ts";
import { isTimeout, withDeadline } from "../resilience/deadline.ts";
import { embedExamples } from "./example-vectors.ts";
import { UsecaseObject } from "./usecase-object.ts";

/** Rows of a matrix in one stored value, which may hold 2 MB. */
const ROWS_A_VALUE = 64;

/** A fit that is still under way has `embedded` of the examples. With neither, the embedding model stopped answering. */
export type Fitting = { fit?: Fit; embedded?: number };

/** Fits one use-case's classifier, once for each embedding model and set of examples, and keeps it. */
export abstract class RouterObject extends UsecaseObject {
  readonly #running = new Map<string, Promise<Fitting>>();
  readonly #embedded = new Map<string, number>();

  /** The fit over `model`'s embeddings, or over n-grams alone for null. One that outlasts `waitMs` carries on. */
  async fit(usecaseName: string, model: string | null, waitMs: number): Promise<Fitting> {
    const usecase = this.usecases.get(usecaseName);
    const version = digest(FIT_VERSION, model, usecase.examples, usecase.synonyms);
    const running =
      this.#running.get(version) ??
      this.#loadOrFit(usecase, model, version).finally(() => this.#running.delete(version));
    this.#running.set(version, running);
    try {
      return await withDeadline(waitMs, () => running);
    } catch (error) {
      if (!isTimeout(error)) throw error;
      return { embedded: this.#embedded.get(version) ?? 0 };
    }
  }

  async #loadOrFit(usecase: LoadedUsecase, model: string | null, version: string): Promise<Fitting> {
    const slot = model === null ? "lexical" : "embedding";
    const { kv } = this.ctx.storage;
    const rows = (part: string) =>
      [...kv.list<Float32Array[]>({ prefix: `${slot}:${part}:` })].flatMap(([, rows]) => rows);
    const head = kv.get<{ version: string; sharpness: number }>(`${slot}:head`);
    if (head?.version === version)
      return { fit: { sharpness: head.sharpness, weights: rows("weights"), vectors: rows("vectors") } };

    const texts = usecase.examples.map(({ text }) => maskNumbers(text));
    const onProgress = (embedded: number) => this.#embedded.set(version, embedded);
    const vectors =
      model === null ? [] : await embedExamples(kv, { texts, model, embed: openEmbedder(this.env) }, onProgress);
    if (!vectors) return {};
    const fit = usecase.classifier().fit(vectors);

    for (const [key] of [...kv.list({ prefix: `${slot}:` })]) kv.delete(key);
    for (const part of ["weights", "vectors"] as const) {
      for (let at = 0; at < fit[part].length; at += ROWS_A_VALUE) {
        kv.put(`${slot}:${part}:${String(at).padStart(6, "0")}`, fit[part].slice(at, at + ROWS_A_VALUE));
      }
    }
    kv.put(`${slot}:head`, { version, sharpness: fit.sharpness });
    return { fit };
  }
}
