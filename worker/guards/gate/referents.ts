import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import { isVerb, type Span } from "./meaning.ts";
import type { Policy } from "./policy.ts";

/** One thing that a reply speaks of, in words such as "your refund ticket for order 7". */
export interface Referent {
  /** Every entity that the words could mean. */
  facts: Fact[];
  kinds: string[];
  /** The words that say whose it is. They stand in for it while it does not exist, as with a refund that is offered. */
  owner?: Referent;
  /** The mentions that make it up. */
  spans: Span[];
}

export const isNamed = ({ spans, owner }: Referent): boolean =>
  spans.some((span) => span.is !== "noun") || (owner !== undefined && isNamed(owner));

/** Whether one entity is another's, as a ticket is an order's. */
export function belongs(fact: Fact, owner: Fact): boolean {
  return fact.about?.kind === owner.kind && fact.about.id === owner.id;
}

/** The key of an entity. A product and its line in a basket, which share an id and a name, are one. */
export const entityOf = (fact: Fact) => `${fact.names?.[0] ?? fact.kind} ${fact.id}`;

/** What a mention could mean by itself. */
export function referentOf(span: Span, facts: Fact[]): Referent | undefined {
  if (span.is === "id" || span.is === "name") {
    return { facts: span.facts, kinds: [...new Set(span.facts.map(({ kind }) => kind))], spans: [span] };
  }
  if (span.is !== "noun") return undefined;
  const { kind, subtype } = span;
  const fits = (fact: Fact) => fact.kind === kind && (!subtype || fact.details?.[subtype.detail] === subtype.value);
  return { facts: facts.filter(fits), kinds: [kind], spans: [span] };
}

/** Adds a mention to the referent before it. They may be about two things, or clash as an id beside the wrong item. */
export function join(first: Referent, next: Referent, policy: Policy): "joined" | "apart" | "clash" {
  const owns = (owner: Referent, owned: Referent) =>
    owned.kinds.some((kind) => owner.kinds.includes(policy.kinds[kind]?.belongs_to ?? ""));
  if (owns(first, next)) {
    const owner = { ...first };
    Object.assign(first, next);
    return setOwner(first, owner);
  }
  if (owns(next, first)) {
    const outcome = first.owner ? join(first.owner, next, policy) : "joined";
    return outcome === "joined" ? setOwner(first, first.owner ?? next) : outcome;
  }
  if (!first.kinds.some((kind) => next.kinds.includes(kind))) return "apart";

  const shared = first.facts.filter((fact) => next.facts.includes(fact));
  const ways = (referent: Referent) => new Set(referent.spans.map((span) => span.is));
  const [mine, theirs] = [ways(first), ways(next)];
  if (shared.length === 0 && [...theirs].some((way) => way !== "noun" && mine.has(way))) return "apart";
  if (shared.length === 0 && !isNamed(next) && next.facts.length === 0) return "apart";
  first.facts = shared;
  if (!first.spans.some((span) => span.text === next.spans[0]?.text)) first.spans = [...first.spans, ...next.spans];
  return shared.length === 0 && (isNamed(first) || isNamed(next)) ? "clash" : "joined";
}

function setOwner(referent: Referent, owner: Referent): "joined" | "clash" {
  const hasId = referent.spans.some((span) => span.is === "id");
  referent.owner = owner;
  if (!isNamed(owner)) return "joined";
  referent.facts = referent.facts.filter((fact) => owner.facts.some((it) => belongs(fact, it)));
  return hasId && referent.facts.length === 0 ? "clash" : "joined";
}

/** Keeps, of the entities that vague words could mean, those that the first fitting group of facts holds or owns. */
export function narrow(referent: Referent, groups: Fact[][]): void {
  if (referent.owner) narrow(referent.owner, groups);
  if (referent.spans.some((span) => span.is === "noun" && span.plural)) return;
  for (const group of groups) {
    const known = (fact: Fact) =>
      group.some((it) => entityOf(it) === entityOf(fact) || belongs(fact, it) || belongs(it, fact));
    const kept = referent.facts.filter(known);
    if (kept.length === 0) continue;
    referent.facts = kept;
    return;
  }
}

/** Whether a clause's words need a plural subject, and the last thing named is not a plural by itself. */
export function agreesWithSeveral(spans: Span[], last: Referent | undefined, { language }: Lexicon): boolean {
  const { plural, ending } = language.agreement;
  const words = (some: Span[]) => some.flatMap(({ text }) => text.split(" "));
  const said = spans.filter((span, at) => span.is !== "determiner" || isVerb(spans[at + 1]));
  const [name = ""] = words(last?.spans.filter(({ is }) => is === "name") ?? []);
  return words(said).some((word) => plural.includes(word)) && !ending.test(name);
}
