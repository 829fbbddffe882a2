import type { Fact } from "../facts.ts";
import { matcher } from "./grammar.ts";
import type { Rule } from "./meaning.ts";
import { isWhole, type Mention, type Part, type Place, SLOTS } from "./slots.ts";
import { belongs } from "./subject.ts";

/** What the statements so far have left for the next. */
interface Thread {
  /** What "it" means, and the items by which that was named. */
  subject: Fact[];
  items: Mention[];
  /** Money has been spoken of since the subject was named, so "it" may be taken for the money. */
  afterMoney: boolean;
  stated: string[];
}

/**
 * Reads a whole text as a chain of true statements, each in a shape of the grammar. Returns the keys of what it states,
 * or else the rules that it breaks. The tokens must end with a line break.
 */
export function proveStatements(facts: Fact[], draft: Omit<Place, "at">): { stated: string[]; fired: Rule[] } {
  const { tokens, lexicon } = draft;
  const match = matcher(lexicon.grammar, tokens, (name, args, at) => SLOTS[name]?.({ ...draft, at }, ...args) ?? []);
  const entities = facts.filter(({ kind }) => lexicon.policy.kinds[kind]);
  const subject = entities.length === 1 ? entities : [];
  const threads = new Map<number, Thread>([[0, { subject, items: [], afterMoney: false, stated: [] }]]);
  const fired = new Set<Rule>();
  for (const at of tokens.keys()) {
    const thread = threads.get(at);
    if (!thread) continue;
    for (const { parts, end } of match("statement", at)) {
      const next = follow(thread, parts, entities);
      if (typeof next === "string") fired.add(next);
      else if (!threads.has(end)) threads.set(end, next);
    }
  }
  const stated = threads.get(tokens.length)?.stated;
  return stated ? { stated, fired: [] } : { stated: [], fired: fired.size > 0 ? [...fired] : ["unsupported_claim"] };
}

/** Every claim must hold for every entity that the statement could be about. */
function follow(thread: Thread, parts: Part[], entities: Fact[]): Thread | Rule {
  if (parts.length === 0) return thread;
  const mentions = parts.filter((part) => part.is !== "claim");
  const claims = parts.filter((part) => part.is === "claim");
  const says = (slot: string) => claims.some((claim) => claim.slot === slot);
  const subject = subjectOf(mentions, thread.subject, entities);
  if (subject.length === 0) return "wrong_item";

  const named = mentions.filter(({ is }) => is === "item");
  const isImplied = mentions.some(({ is }) => is === "it");
  const items = isImplied && named.length === 0 ? thread.items : named;
  const broken = claims.find((claim) => !subject.every((fact) => claim.holds(fact, items)));
  if (broken) return broken.rule;
  // An amount is the whole entity's, and not the price of one of its items.
  const isPart = (fact: Fact) => fact.names !== undefined && items.length > 0 && !isWhole(fact, items);
  if (says("amount") && !says("more") && subject.some(isPart)) return "wrong_amount";
  const isUnclear = isImplied && thread.afterMoney;
  if (isUnclear && says("is") && subject.some((fact) => !fact.about)) return "unsupported_claim";

  const stated = subject.flatMap((fact) =>
    claims.flatMap((claim) => claim.states?.(fact) ?? []).map((what) => `${what} of ${fact.kind} ${fact.id}`),
  );
  const afterMoney = isUnclear || says("amount") || says("count");
  return { subject, items, afterMoney, stated: [...thread.stated, ...stated] };
}

/** The first mention gives the kind, and one of another kind speaks of the owner: "your ticket for order 7". */
function subjectOf(mentions: Mention[], previous: Fact[], entities: Fact[]): Fact[] {
  const fits = (fact: Fact) => (mention: Mention) =>
    mention.kind === fact.kind
      ? mention.fits(fact)
      : entities.some((owner) => owner.kind === mention.kind && belongs(fact, owner) && mention.fits(owner));
  const fitting = entities.filter((fact) => fact.kind === mentions[0]?.kind && mentions.every(fits(fact)));
  if (mentions.some(({ is }) => is === "it")) return previous.every((it) => fitting.includes(it)) ? previous : [];
  const recent = fitting.filter((fact) => previous.includes(fact));
  return recent.length > 0 && mentions.every(({ is }) => is === "the") ? recent : fitting;
}
