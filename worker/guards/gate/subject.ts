import type { Fact } from "../facts.ts";
import { type Clause, isAny, type Span } from "./meaning.ts";
import type { Policy } from "./policy.ts";

/** Follows which entities a reply is speaking of, clause by clause. */
export class Subject {
  /** The kind of entity that the current clause is about. */
  kind: string | undefined;
  readonly #facts: Fact[];
  readonly #policy: Policy;
  /** The entities of each kind that were mentioned last. */
  readonly #latest = new Map<string, Fact[]>();
  /** Mentions of which nothing has been said yet, so that the next claim must hold for them too. */
  #waiting: Span[] = [];
  /** Entities that have had only an aside, as in "order 1 ($5) and order 2 have shipped". */
  #aside: Fact[] = [];
  #sentenceHasKind = false;

  constructor(facts: Fact[], policy: Policy) {
    this.#facts = facts;
    this.#policy = policy;
  }

  /** Takes in a clause's mentions. Returns false if it puts an id beside a name or an id that does not go with it. */
  enter(clause: Clause): boolean {
    const mentions = clause.filter((span) => isAny(span, "id", "name", "noun", "plural"));
    if (mentions.length === 0) return true;
    this.#waiting = [...new Map([...this.#waiting, ...mentions].map((span) => [span.text, span])).values()];
    this.#chooseKind(clause);

    const ids = this.#waiting.flatMap((span) => (span.is === "id" ? span.facts : []));
    const found = new Set(ids);
    let consistent = true;
    for (const span of this.#waiting) {
      if (span.is !== "name") continue;
      const own = mentions.includes(span) ? mentions.flatMap((it) => (it.is === "id" ? it.facts : [])) : [];
      const rivals = (own.length > 0 ? own : ids).filter((fact) => fact.kind === span.facts[0]?.kind);
      if (rivals.some((fact) => span.facts.includes(fact))) continue;
      if (rivals.length > 0) consistent = false;
      const known = span.facts.filter((fact) => this.#latest.get(fact.kind)?.includes(fact));
      for (const fact of known.length > 0 ? known : span.facts) found.add(fact);
    }
    this.#remember([...found]);
    return consistent && [...found].every((fact) => this.#ownerAgrees(fact, found));
  }

  /** The entities of a kind that a claim made now is about. With no mention to go by, that is all of them. */
  entities(kind = this.kind): Fact[] {
    const kinds = Object.keys(this.#policy.kinds);
    const chosen = kind ?? kinds.find((name) => this.#facts.some((fact) => fact.kind === name));
    const all = this.#facts.filter((fact) => fact.kind === chosen);
    const latest = this.#latest.get(chosen ?? "");
    if (latest) return latest;
    const owners = this.#latest.get(this.#policy.kinds[chosen ?? ""]?.belongs_to ?? "");
    const owned = owners ? all.filter((fact) => owners.some((owner) => belongs(fact, owner))) : all;
    const subtype = this.#waiting.flatMap((span) =>
      span.is === "noun" && span.kind === chosen ? (span.subtype ?? []) : [],
    );
    return owned.filter((fact) => subtype.every(({ detail, value }) => fact.details?.[detail] === value));
  }

  /** As `entities`, with those that were listed earlier in the sentence and still lack a verb. */
  group(kind = this.kind): Fact[] {
    return [...new Set([...this.entities(kind), ...this.#aside.filter((fact) => fact.kind === kind)])];
  }

  /** An entity with its owner and what it owns, among which its amounts may be found. */
  family(fact: Fact): Fact[] {
    return this.#facts.filter((other) => other === fact || belongs(fact, other) || belongs(other, fact));
  }

  /** Records that a clause said something of its mentions, in full or as an aside. */
  settle(how: "fully" | "aside"): void {
    this.#aside = how === "aside" && this.#waiting.length > 0 ? this.group() : how === "aside" ? this.#aside : [];
    this.#waiting = [];
  }

  endSentence(): void {
    this.settle("fully");
    this.#sentenceHasKind = false;
  }

  /** A dependent kind wins: "the refund for order 7 is being processed" is not about the order. */
  #chooseKind(clause: Clause): void {
    const kinds = this.#waiting.flatMap(kindsOf);
    const dependent = kinds.find((kind) => this.#policy.kinds[kind]?.belongs_to);
    const first = clause.findIndex((span) => kindsOf(span).length > 0);
    const oblique = clause.slice(0, Math.max(first, 0)).some((span) => span.is === "preposition");
    const continues = this.#sentenceHasKind || isAny(clause[0], "pronoun");
    if (dependent || !(oblique && continues)) this.kind = dependent ?? kinds[0] ?? this.kind;
    this.#sentenceHasKind ||= kinds.length > 0;
  }

  #remember(found: Fact[]): void {
    for (const kind of Object.keys(this.#policy.kinds)) {
      const named = found.filter((fact) => fact.kind === kind);
      const owners = this.#facts.filter((owner) => owner.kind === kind && found.some((fact) => belongs(fact, owner)));
      const plural = this.#waiting.some((span) => span.is === "plural" || (span.is === "noun" && span.plural));
      const ownerChanged = found.some(
        (owner) =>
          owner.kind === this.#policy.kinds[kind]?.belongs_to &&
          !this.#latest.get(kind)?.every((it) => belongs(it, owner)),
      );
      if (named.length > 0 || owners.length > 0) this.#latest.set(kind, named.length > 0 ? named : owners);
      else if (ownerChanged || (plural && (this.#latest.get(kind)?.length ?? 0) < 2)) this.#latest.delete(kind);
    }
  }

  #ownerAgrees(fact: Fact, found: Set<Fact>): boolean {
    const candidates = [...found].filter((other) => other.kind === fact.about?.kind);
    return candidates.length === 0 || candidates.some((owner) => belongs(fact, owner));
  }
}

/** The kinds of entity that a span mentions. */
export function kindsOf(span: Span): string[] {
  if (span.is === "noun") return [span.kind];
  return span.is === "id" || span.is === "name" ? span.facts.map((fact) => fact.kind) : [];
}

/** Whether one entity is another's, as a ticket is an order's. */
export function belongs(fact: Fact, owner: Fact): boolean {
  return fact.about?.kind === owner.kind && fact.about.id === owner.id;
}
