import { leavesOf } from "../agent/rewoo/references.ts";
import type { Fact } from "../guards/facts.ts";
import { digest } from "../ids.ts";
import type { ImportedResult } from "./result.ts";

/** Lets a reply repeat these between “ and ”, and proves nothing. */
export const quoting = (...quotations: string[]): Fact => ({ kind: "quotation", id: digest(quotations), quotations });

/** The values of a result that the owner vouches for, labelled by their keys. */
export function vouchedFor(tool: string, { asked, text, data }: ImportedResult): Fact {
  const leaves = leavesOf(data).map(({ at, leaf }) => ({ label: at.join(" ").replaceAll("_", " "), leaf }));
  const numbers = leaves.flatMap(({ label, leaf }) => (typeof leaf === "number" ? [[label, leaf] as const] : []));
  const texts = leaves.flatMap(({ label, leaf }) => (typeof leaf === "string" ? [[label, leaf] as const] : []));
  const { links = [], details = [] } = Object.groupBy(texts, ([, text]) =>
    /^https?:\/\/\S+$/.test(text) ? "links" : "details",
  );
  return {
    kind: "tool_result",
    id: `${tool} ${asked}`,
    names: [text],
    quantities: Object.fromEntries(numbers),
    links: Object.fromEntries(links),
    details: Object.fromEntries(details),
  };
}
