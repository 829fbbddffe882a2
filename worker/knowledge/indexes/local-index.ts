import { digest } from "../../ids.ts";
import { quantize } from "../vectors.ts";
import type { VectorIndex } from "./vector-index.ts";

const PAGE_BYTES = 96 * 1024;
/** The largest collection fits at 384 dimensions. The pages of a larger index are read for each search. */
const MAX_HELD_BYTES = 12 * 2 ** 20;

/** Some vectors side by side, at a byte a dimension. */
interface Page {
  /** With spaces between. A search splits only those of the pages that it takes something from. */
  ids: string;
  values: Int8Array;
  lengths: Float32Array;
}

interface Row {
  id: string;
  values: Int8Array;
}

/** The pages that this isolate searched last. Only one index is held, since many collections may share its memory. */
let held: { owner: symbol; model: string; pages: Page[] } | undefined;

const prefixOf = (model: string) => `v1:vectors:${digest(model).slice(0, 16)}:`;

function rowsOf({ ids, values, lengths }: Page): Row[] {
  const width = values.length / lengths.length;
  return ids.split(" ").map((id, at) => ({ id, values: values.subarray(at * width, (at + 1) * width) }));
}

function pageOf(rows: Row[]): Page {
  const width = rows[0]?.values.length ?? 0;
  const values = new Int8Array(rows.length * width);
  for (const [at, row] of rows.entries()) values.set(row.values, at * width);
  const lengths = Float32Array.from(rows, (row) => Math.sqrt(row.values.reduce((sum, one) => sum + one * one, 0)) || 1);
  return { ids: rows.map(({ id }) => id).join(" "), values, lengths };
}

/** The cosine of each of a page's vectors with a unit vector. This loop is most of a large search's time. */
function cosines(vector: Float32Array, { values, lengths }: Page): Float32Array {
  const width = vector.length;
  const found = new Float32Array(lengths.length);
  for (let row = 0, start = 0; row < found.length; row++, start += width) {
    let [even, odd, at] = [0, 0, 1];
    // Two sums, so that each addition need not wait for the last.
    for (; at < width; at += 2) {
      even += (vector[at - 1] ?? 0) * (values[start + at - 1] ?? 0);
      odd += (vector[at] ?? 0) * (values[start + at] ?? 0);
    }
    if (at === width) even += (vector[at - 1] ?? 0) * (values[start + at - 1] ?? 0);
    found[row] = (even + odd) / (lengths[row] ?? 1);
  }
  return found;
}

/** An exact index in a Durable Object's own storage, which nothing else may write to. */
export function localIndex(storage: SyncKvStorage): VectorIndex {
  const pagesOf = (model: string) => storage.list<Page>({ prefix: prefixOf(model) });

  const owner = Symbol();

  function* pagesToSearch(model: string): Iterable<Page> {
    if (held?.owner === owner && held.model === model) return yield* held.pages;
    held = undefined;
    const pages: Page[] = [];
    let bytes = 0;
    for (const [, page] of pagesOf(model)) {
      bytes += page.values.length + page.ids.length;
      if (bytes <= MAX_HELD_BYTES) pages.push(page);
      yield page;
    }
    if (bytes <= MAX_HELD_BYTES) held = { owner, model, pages };
  }

  /** Takes these ids out, and gives the keys of the pages that have room afterwards. Every write starts here. */
  function clear(model: string, ids: Set<string>): string[] {
    if (held?.owner === owner) held = undefined;
    const touched = [];
    const roomy = new Set<string>();
    for (const [key, page] of pagesOf(model)) {
      if (page.ids.split(" ").some((id) => ids.has(id))) touched.push(key);
      else if (page.values.length < PAGE_BYTES) roomy.add(key);
    }
    for (const key of touched) {
      const kept = rowsAt(key).filter(({ id }) => !ids.has(id));
      if (kept.length === 0) storage.delete(key);
      else storage.put(key, pageOf(kept));
      roomy.add(key);
    }
    return [...roomy];
  }

  function rowsAt(key: string): Row[] {
    const page = storage.get<Page>(key);
    return page ? rowsOf(page) : [];
  }

  return {
    name: "local",

    async upsert(model, entries) {
      const waiting = entries.map(({ id, vector }) => ({ id, values: quantize(vector) }));
      const roomy = clear(model, new Set(entries.map(({ id }) => id)));
      const rowsAPage = Math.ceil(PAGE_BYTES / (waiting[0]?.values.length ?? 1));
      while (waiting.length > 0) {
        const key = roomy.pop() ?? prefixOf(model) + crypto.randomUUID();
        const rows = rowsAt(key);
        storage.put(key, pageOf([...rows, ...waiting.splice(0, rowsAPage - rows.length)]));
      }
    },

    async remove(model, ids) {
      clear(model, new Set(ids));
    },

    async has(model, id) {
      for (const [, page] of pagesOf(model)) if (page.ids.split(" ").includes(id)) return true;
      return false;
    },

    async nearest(model, vector, k) {
      const best: { ids: string; row: number; cosine: number }[] = [];
      let bar = Number.NEGATIVE_INFINITY;
      for (const page of pagesToSearch(model)) {
        cosines(vector, page).forEach((cosine, row) => {
          if (cosine <= bar) return;
          best.splice(best.findLastIndex((other) => other.cosine >= cosine) + 1, 0, { ids: page.ids, row, cosine });
          if (best.length > k) bar = best.pop()?.cosine ?? bar;
        });
      }
      return best.flatMap(({ ids, row }) => ids.split(" ")[row] ?? []);
    },
  };
}
