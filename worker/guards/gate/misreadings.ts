import type { Fact } from "../facts.ts";
import { countedBy } from "./counts.ts";
import { isAny, isMention, type Span, type SpanOf } from "./meaning.ts";
import { entityOf } from "./referents.ts";
import { type Finding, isDenied, isSupposed, type Scene, type Stated } from "./scene.ts";
import { subjectOfStatus } from "./state-claims.ts";
import { fold } from "./tokens.ts";

/** Finds the claims that mislead because of what came before them, though each may be true by itself. */
export class Misreadings {
  /** How the last claim spoke of money: as its subject ("the total is"), or of something else ("it came to"). */
  #money: "subject" | "value" | undefined;
  /** The names in the last sentence that had any mention of an entity, and whether each had its quantity. */
  #items: { span: SpanOf<"name">; counted: boolean }[] = [];
  readonly #denials = new Map<string, boolean>();

  check(scene: Scene, index: number, span: Span, stated: Stated[]): Finding {
    if (span.is === "status" && this.#contradicts(scene, index, span)) return "contradiction";
    if (span.is === "contents") return checkContents(scene, index);
    if (!scene.strict) return [];
    const { spans } = scene.clause;
    const isFirst = index === 0 && scene.sentence.clauses[0] === scene.clause;
    if (isFirst && scene.sentence.clauses.some((it) => it.spans.some((one) => isAny(one, "id", "name"))))
      this.#items = [];
    if (span.is === "name") this.#items.push(itemAt(scene.clause, span));
    if (span.is === "status") return this.#seemsOfMoney(scene, index, span) ? "wrong_status" : [];
    if (!isAny(span, "amount", "repeat")) return [];

    const head = spans.find((it) => isMention(it) || isAny(it, "field", "pronoun"));
    if (spans.some((it) => isAny(it, "field", "auxiliary", "past")))
      this.#money = head?.is === "field" ? "subject" : "value";
    // An order's total is not the price of one of its items.
    const items = this.#items.length > 0 ? this.#items : itemsOf(scene);
    return span.is === "repeat" || stated.every(({ fact }) => namesAll(fact, items, false)) ? [] : "wrong_amount";
  }

  /** After "you were charged twice", "it is being processed" seems to be about a refund. */
  #seemsOfMoney(scene: Scene, index: number, span: SpanOf<"status">): boolean {
    const { spans } = scene.clause;
    const money = this.#money;
    this.#money = undefined;
    if (!span.rules.some(({ rule }) => rule.also_of_money) || isDenied(scene, index)) return false;
    const head = spans.slice(0, index).find((it) => isMention(it) || it.is === "field");
    const { referents, from } = subjectOfStatus(scene, index, span);
    const nouns = referents.flatMap((referent) => referent.spans).filter((it) => it.is !== "name");
    if (head?.is === "field" || (nouns.length > 0 && nouns.every((it) => it.is === "noun" && it.subtype?.is_money)))
      return true;
    return from !== "clause" && (money === "subject" || (money === "value" && spans.some((it) => it.is === "pronoun")));
  }

  #contradicts(scene: Scene, index: number, span: SpanOf<"status">): boolean {
    const { referents, from } = subjectOfStatus(scene, index, span);
    const [fact, ...others] = referents.flatMap(({ facts }) => facts);
    if (
      !fact ||
      others.length > 0 ||
      isSupposed(scene, index) ||
      (!scene.strict && (from !== "clause" || !scene.subjects.objectOf(index)))
    )
      return false;
    const key = `${entityOf(fact)} ${span.rules[0]?.rule.true_of.join() ?? span.text}`;
    const denied = isDenied(scene, index);
    const before = this.#denials.get(key);
    this.#denials.set(key, denied);
    return before === !denied;
  }
}

/** A model's list of what an order holds must be the whole list. */
function checkContents(scene: Scene, index: number): Finding {
  if (isSupposed(scene, index)) return [];
  const facts = scene.subjects.ofContents(index).referents.flatMap((referent) => referent.facts);
  const isWhole = facts.length > 0 && facts.every((fact) => namesAll(fact, itemsOf(scene), true));
  if (isWhole) return facts.map((fact) => ({ fact, what: "contents" }));
  return scene.strict ? "wrong_item" : [];
}

type Item = { span: SpanOf<"name">; counted: boolean };

function itemAt(clause: Scene["clause"], span: SpanOf<"name">): Item {
  return { span, counted: clause.spans.some((it, at) => it.is === "number" && countedBy({ clause }, at) === span) };
}

function itemsOf({ sentence }: Scene): Item[] {
  return sentence.clauses.flatMap((clause) =>
    clause.spans.flatMap((it) => (it.is === "name" ? itemAt(clause, it) : [])),
  );
}

/** Whether these names are all of an entity's items, each once and with its quantity, or else none of them. */
function namesAll(fact: Fact, items: Item[], required: boolean): boolean {
  const own = items.filter(({ span }) => span.facts.includes(fact));
  const names = fact.names ?? [];
  if (own.length === 0 || (names.length === 1 && !required && (fact.quantities?.[names[0] ?? ""] ?? 1) === 1))
    return !required;
  const isOne = (name: string, { text }: Span) =>
    (fact.quantities?.[name] ?? 1) === 1 && fold(name.toLowerCase()).includes(text.split(" ").at(-1) ?? "");
  const isListed = (name: string) =>
    own.some(({ span, counted }) => span.names.includes(name) && (counted || isOne(name, span)));
  return names.every(isListed) && own.length === names.length;
}
