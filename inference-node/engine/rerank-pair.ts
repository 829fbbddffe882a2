import { SECOND_SEGMENT_KEY } from "../importer/cross-encoder.ts";
import type { NativeModel } from "../native/model.ts";

/** Gives a function that frames the query and a document as the reranker was trained to see them. */
export function pairEncoder(model: NativeModel, query: number[]): (document: number[]) => number[] {
  const { tokenizer } = model;
  const template = model.template("rerank");
  if (template) {
    const parts = template.split(/(\{query\}|\{document\})/);
    const fixed = parts.map((part) => tokenizer.encode(part, { special: true }));
    return (document) =>
      parts.flatMap((part, i) => ({ "{query}": query, "{document}": document })[part] ?? fixed[i] ?? []);
  }
  const { bos, eos, sep, addsBos, addsEos, addsSep } = tokenizer.marks;
  const when = (wanted: boolean, token: number | undefined) => (wanted && token !== undefined ? [token] : []);
  const opening = when(addsBos, bos);
  const closing = when(addsEos || addsSep, eos ?? sep);
  const between = [...closing, ...when(addsEos && addsSep, sep)];
  const offset = Number(model.metadata(SECOND_SEGMENT_KEY) ?? 0);
  return (document) => [...opening, ...query, ...between, ...[...document, ...closing].map((token) => token + offset)];
}
