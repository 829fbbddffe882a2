import type { Fact } from "../facts.ts";
import { countedBy } from "./counts.ts";
import type { Clause, Sentence, SpanOf } from "./meaning.ts";
import { type Finding, isSupposed, type Scene } from "./scene.ts";
import { fold } from "./tokens.ts";

/** A name in a reply, and whether a quantity goes with it. */
export interface Item {
  span: SpanOf<"name">;
  counted: boolean;
}

export function itemAt(clause: Clause, span: SpanOf<"name">): Item {
  return { span, counted: clause.spans.some((_, at) => countedBy(clause, at) === span) };
}

export function itemsOf({ clauses }: Sentence): Item[] {
  return clauses.flatMap((clause) => clause.spans.flatMap((span) => (span.is === "name" ? itemAt(clause, span) : [])));
}

/** Whether these are all of an entity's items, each once, and with its quantity if it has several. */
export function listsAll(fact: Fact, items: Item[]): boolean {
  const { names = [], quantities = {} } = fact;
  const own = items.filter(({ span }) => span.facts.includes(fact));
  const isOne = (name: string, said: string) =>
    (quantities[name] ?? 1) === 1 && fold(name.toLowerCase()).includes(said.split(" ").at(-1) ?? "");
  const isListed = (name: string) =>
    own.some(({ span, counted }) => span.names.includes(name) && (counted || isOne(name, span.text)));
  return own.length > 0 && own.length === names.length && names.every(isListed);
}

/** A model's list of what an order holds must be the whole list. */
export function checkContents(scene: Scene, index: number): Finding {
  if (isSupposed(scene, index)) return [];
  const facts = scene.subjects.ofContents(index).referents.flatMap((referent) => referent.facts);
  const items = itemsOf(scene.sentence);
  const isWhole = facts.length > 0 && facts.every((fact) => listsAll(fact, items));
  if (isWhole) return facts.map((fact) => ({ fact, what: "contents" }));
  return scene.strict ? "wrong_item" : [];
}
