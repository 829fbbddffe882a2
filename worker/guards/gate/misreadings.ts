import type { Fact } from "../facts.ts";
import { type Item, itemAt, itemsOf, listsAll } from "./contents.ts";
import { isAny, isMention, type Sentence, type Span, type SpanOf } from "./meaning.ts";
import { entityOf } from "./referents.ts";
import { type Finding, isDenied, isSupposed, type Scene, type Stated } from "./scene.ts";
import { subjectOfStatus } from "./status-claims.ts";

/** Finds the claims that mislead because of what came before them, though each may be true by itself. */
export class Misreadings {
  /** How the last claim spoke of money: as its subject ("the total is"), or of something else ("it came to"). */
  #money: "subject" | "value" | undefined;
  /** The names so far in the last sentence that mentioned an entity. */
  #items: Item[] = [];
  /** Whether each status so far of each entity was denied. */
  readonly #denials = new Map<string, boolean>();

  enterSentence({ clauses }: Sentence): void {
    if (clauses.some(({ spans }) => spans.some((span) => isAny(span, "id", "name")))) this.#items = [];
  }

  /** Takes each span in turn, with what it was found to state. */
  check(scene: Scene, index: number, span: Span, stated: Stated[]): Finding {
    if (span.is === "status" && this.#contradicts(scene, index, span)) return "contradiction";
    if (!scene.strict) return [];
    if (span.is === "name") this.#items.push(itemAt(scene.clause, span));
    if (span.is === "status") return this.#seemsOfMoney(scene, index, span) ? "wrong_status" : [];
    if (!isAny(span, "amount", "repeat")) return [];

    const { spans } = scene.clause;
    const head = spans.find((it) => isMention(it) || isAny(it, "field", "pronoun"));
    const hasVerb = spans.some((it) => isAny(it, "field", "auxiliary", "past"));
    if (hasVerb) this.#money = head?.is === "field" ? "subject" : "value";
    return span.is === "amount" && stated.some(({ fact }) => this.#seemsOfPart(scene, fact)) ? "wrong_amount" : [];
  }

  /** An order's total is not the price of one of its items, nor of one of two rugs. */
  #seemsOfPart({ sentence }: Scene, fact: Fact): boolean {
    const items = this.#items.length > 0 ? this.#items : itemsOf(sentence);
    const [only = "", ...others] = fact.names ?? [];
    const namesWhole = sentence.clauses.some(({ spans }) => spans.some((span) => isAny(span, "id", "noun")));
    if (others.length === 0 && (namesWhole || (fact.quantities?.[only] ?? 1) === 1)) return false;
    const hasId = sentence.clauses.some(({ spans }) => spans.some((span) => span.is === "id"));
    if (hasId && fact.names?.every((name) => items.some(({ span }) => span.names.includes(name)))) return false;
    return items.some(({ span }) => span.facts.includes(fact)) && !listsAll(fact, items);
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
    const isCalledMoney = nouns.length > 0 && nouns.every((it) => it.is === "noun" && it.subtype?.is_money);
    const pointsBack = money === "subject" || (money === "value" && spans.some((it) => it.is === "pronoun"));
    return head?.is === "field" || isCalledMoney || (from !== "clause" && pointsBack);
  }

  #contradicts(scene: Scene, index: number, span: SpanOf<"status">): boolean {
    const [fact, ...others] = subjectOfStatus(scene, index, span).referents.flatMap(({ facts }) => facts);
    const isSure = others.length === 0 && (scene.strict || scene.subjects.objectOf(index) !== undefined);
    if (!fact || !isSure || isSupposed(scene, index)) return false;
    const key = `${entityOf(fact)} ${span.rules[0]?.rule.true_of.join() ?? span.text}`;
    const denied = isDenied(scene, index);
    const before = this.#denials.get(key);
    this.#denials.set(key, denied);
    return before === !denied;
  }
}
