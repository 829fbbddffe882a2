import { digest } from "../../ids.ts";
import type { VectorIndex } from "./vector-index.ts";

const VECTORS_AN_UPSERT = 1000;
const IDS_A_DELETE = 100;
const MAX_DIMENSIONS = 1536;

export type VectorizeBinding = Pick<Vectorize, "describe" | "query" | "upsert" | "deleteByIds" | "getByIds">;

function mismatch(given: number, wanted: number): Error {
  const remedy =
    given > MAX_DIMENSIONS
      ? `Vectorize takes at most ${MAX_DIMENSIONS}, so choose another model, or remove the VECTORIZE binding.`
      : `Run "wrangler vectorize create NAME --dimensions=${given} --metric=cosine" and bind that index as VECTORIZE.`;
  return new Error(`The embedding model gives ${given} dimensions, and the Vectorize index has ${wanted}. ${remedy}`);
}

/**
 * One collection's share of a Vectorize index: a namespace for each model. Ids are unique across an index, so each
 * starts with its namespace. No metadata is stored, so the index needs no set-up and holds no text.
 */
export function vectorizeIndex(binding: VectorizeBinding, tenant: string, usecase: string): VectorIndex {
  const namespaceOf = (model: string) =>
    Buffer.from(digest(tenant, usecase, model), "hex").toString("base64url", 0, 18);
  const keyOf = (namespace: string, id: string) => `${namespace}:${id}`;

  async function checkWidth({ length }: Float32Array) {
    const { dimensions } = await binding.describe();
    if (length !== dimensions) throw mismatch(length, dimensions);
  }

  return {
    name: "vectorize",

    async upsert(model, entries) {
      // Writes are applied later, so one that does not fit has to be caught here.
      if (entries[0]) await checkWidth(entries[0].vector);
      const namespace = namespaceOf(model);
      for (let at = 0; at < entries.length; at += VECTORS_AN_UPSERT) {
        const batch = entries.slice(at, at + VECTORS_AN_UPSERT);
        await binding.upsert(
          batch.map(({ id, vector }) => ({ id: keyOf(namespace, id), values: [...vector], namespace })),
        );
      }
    },

    async remove(model, ids) {
      const namespace = namespaceOf(model);
      for (let at = 0; at < ids.length; at += IDS_A_DELETE) {
        await binding.deleteByIds(ids.slice(at, at + IDS_A_DELETE).map((id) => keyOf(namespace, id)));
      }
    },

    has: async (model, id) => (await binding.getByIds([keyOf(namespaceOf(model), id)])).length > 0,

    async nearest(model, vector, topK) {
      const namespace = namespaceOf(model);
      try {
        const { matches } = await binding.query(vector, { namespace, topK, returnMetadata: "none" });
        return matches.map(({ id }) => id.slice(keyOf(namespace, "").length));
      } catch (error) {
        await checkWidth(vector);
        throw error;
      }
    },
  };
}
