import { currencySign } from "../../text/format.ts";
import type { Fact } from "../facts.ts";
import { compile, type Grammar } from "./grammar.ts";
import type { GateLanguage, Role } from "./language.ts";
import type { Meaning } from "./meaning.ts";
import { expand, Phrases } from "./phrases.ts";
import type { Policy } from "./policy.ts";
import { tokenize } from "./tokens.ts";

/** Everything that the gate can read in any reply of one use-case. */
export interface Lexicon {
  policy: Policy;
  language: GateLanguage;
  /** Where a phrase has several meanings, the policy's come before the language's. */
  phrases: Phrases<Meaning>;
  adverbs: ReadonlySet<string>;
  grammar: Grammar;
  /** The part that a single word plays in the language, whatever the policy makes of it. */
  roleOf(token: { key: string } | undefined): Role | undefined;
}

/** A piece of shop data that a reply may repeat. */
export interface Literal {
  is: "id" | "name" | "detail" | "link" | "status";
  fact: Fact;
  text: string;
  /** The key of a link or a detail, or the whole of a name. */
  label?: string;
  /** Not the name as the shop writes it, but its plural or its last words, as "mouse" is of "Wireless Mouse". */
  partial?: true;
}

/** What one draft's facts add to the lexicon. */
export interface ShopData {
  literals: Phrases<Literal>;
  currencies: Phrases<string>;
}

const ISO_CODES = Intl.supportedValuesOf("currency");
const MAX_PARTIAL_WORDS = 3;

/** Indexes the phrases of a policy and a language. */
export function buildLexicon(policy: Policy, language: GateLanguage): Lexicon {
  const phrases = new Phrases<Meaning>();
  const add = (patterns: string[], meaning: Meaning) => {
    for (const phrase of patterns.flatMap(expand)) phrases.add(tokenize(phrase, language), meaning);
  };
  add(policy.banned_promises, { is: "banned" });
  for (const [kind, { nouns, plurals, subtypes, statuses }] of Object.entries(policy.kinds)) {
    for (const rule of statuses) add(rule.say, { is: "status", rules: [{ kind, rule }] });
    for (const subtype of subtypes) add(subtype.say, { is: "noun", kind, plural: false, subtype });
    add(nouns, { is: "noun", kind, plural: false });
    add(plurals, { is: "noun", kind, plural: true });
  }
  for (const { say, proved_by } of policy.actions) add(say, { is: "action", provedBy: proved_by });
  for (const { say, labels } of policy.fields) add(say, { is: "field", labels });
  add(policy.known_details, { is: "detail", facts: [] });
  add(policy.idioms, { is: "idiom" });
  for (const [word, value] of Object.entries(language.repeats)) add([word], { is: "repeat", value });
  const isRole = (name: string): name is Role => name in language.roles;
  const roles = new Map<string, Role>();
  for (const role of Object.keys(language.roles).filter(isRole)) {
    add(language.roles[role], { is: role });
    for (const phrase of language.roles[role].flatMap(expand)) roles.set(phrase, roles.get(phrase) ?? role);
  }
  const grammar = compile(policy.shapes, language);
  const adverbs = new Set(language.roles.adverb.flatMap(expand));
  return { policy, language, phrases, adverbs, grammar, roleOf: (token) => roles.get(token?.key ?? "") };
}

/** Indexes the ids, names, links, details, statuses and currencies of some facts. */
export function indexShopData(facts: Fact[], { policy, language }: Lexicon): ShopData {
  const literals = new Phrases<Literal>();
  const add = (literal: Literal) => literals.add(tokenize(literal.text, language), literal);
  for (const fact of facts) {
    const kind = policy.kinds[fact.kind];
    // A kind that the policy does not describe is never spoken of by its id.
    if (kind) add({ is: "id", fact, text: fact.id });
    for (const text of fact.names ?? []) {
      add({ is: "name", fact, text, label: text });
      const plurals = (fact.quantities?.[text] ?? 1) > 1 ? [text, ...shortNames(text)].map(language.plural) : [];
      for (const ending of [...shortNames(text), ...plurals])
        add({ is: "name", fact, text: ending, label: text, partial: true });
    }
    for (const [label, text] of Object.entries(fact.links ?? {})) add({ is: "link", fact, text, label });
    for (const [label, text] of Object.entries(fact.details ?? {})) {
      if (!kind?.subtypes.some(({ detail }) => detail === label)) add({ is: "detail", fact, text, label });
    }
    const { status } = fact;
    if (status !== undefined && !kind?.statuses.some((rule) => rule.true_of.includes(status))) {
      for (const text of [status, `"${status}"`]) add({ is: "status", fact, text });
    }
  }

  const currencies = new Phrases<string>();
  for (const [name, codes] of Object.entries(language.currencies)) {
    for (const tokens of expand(name).map((spelling) => tokenize(spelling, language))) {
      for (const code of codes) currencies.add(tokens, code);
    }
  }
  for (const code of new Set(facts.flatMap((fact) => Object.values(fact.amounts ?? {}).map((it) => it.currency)))) {
    for (const sign of [code, currencySign(code, language.tag)]) currencies.add(tokenize(sign, language), code);
  }
  return { literals, currencies };
}

/** Whether a word, as written, is an ISO 4217 code. */
export function isCurrencyCode(word: string): boolean {
  return /^[A-Z]{3}$/.test(word) && ISO_CODES.includes(word);
}

function shortNames(name: string): string[] {
  const words = name.split(/\s+/).slice(-MAX_PARTIAL_WORDS);
  if (!/^\p{L}{3,}$/u.test(words.at(-1) ?? "")) return [];
  return words.map((_, start) => words.slice(start).join(" "));
}
