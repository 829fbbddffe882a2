import { isNode, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { messageOf } from "../terminal.ts";
import { faultList, readTextFile } from "./text-file.ts";

export type KeyPath = readonly PropertyKey[];

/** Keys whose values are typed by a customer or name a record, so that `007` and `1.50` must stay as written. */
const VERBATIM_KEYS = ["say", "yes", "order", "as", "customer", "erase"];

/** Reads a YAML file under a schema. `locate` gives `file:line` for a key, or for the nearest one above it. */
export function readYaml<Value>(path: string, schema: z.ZodType<Value>) {
  const lineCounter = new LineCounter();
  const document = parseDocument(readTextFile(path), { lineCounter, prettyErrors: false, merge: true });
  const at = (offset: number) => `${path}:${lineCounter.linePos(offset).line}`;
  const [syntax] = document.errors;
  if (syntax) throw new Error(`${at(syntax.pos[0])}: this is not valid YAML. ${syntax.message}`);

  const cut: string[] = [];
  visit(document, {
    Scalar(key, node, ancestors) {
      const parent = ancestors.at(-1);
      const name = key === "value" && parent && "key" in parent ? String(parent.key) : "";
      if (VERBATIM_KEYS.includes(name) && node.value !== null) node.value = node.source;
      if (node.type === "PLAIN" && /^\d/.test(node.comment ?? "")) cut.push(at(node.range?.[0] ?? 0));
    },
  });
  if (cut.length > 0) throw faultList("YAML takes a # and the rest of its line for a comment. Quote the text at:", cut);

  function locate(keys: KeyPath): string {
    const node = document.getIn(keys, true);
    if (isNode(node) && node.range) return at(node.range[0]);
    return keys.length > 0 ? locate(keys.slice(0, -1)) : at(0);
  }

  let raw: unknown;
  try {
    raw = document.toJS({ maxAliasCount: 1000 });
  } catch (cause) {
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
  const parsed = schema.safeParse(raw ?? {});
  if (parsed.success) return { value: parsed.data, locate };
  const faults = parsed.error.issues.map((issue) => {
    const where = locate(issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path);
    return `${where}: ${issue.path.join(".") || "the file"}: ${issue.message}`;
  });
  throw faultList(`${path} is not valid:`, faults);
}
