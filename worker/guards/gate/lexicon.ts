import { currencySign } from "../../text/format.ts";
import type { Fact } from "../facts.ts";
import type { GateLanguage, Role } from "./language.ts";
import type { Meaning } from "./meaning.ts";
import { indexName, type Name } from "./names.ts";
import { expand, Phrases } from "./phrases.ts";
import type { Policy } from "./policy.ts";
import { fold, keyOf, type Token, tokenize } from "./tokens.ts";

/** Everything that the gate can read in any reply of one use-case. */
export interface Lexicon {
  policy: Policy;
  language: GateLanguage;
  /** Where a phrase has several meanings, the policy's come before the language's. */
  phrases: Phrases<Meaning>;
  /** The adverbs and negations, which may stand inside a phrase. */
  skippable: ReadonlySet<string>;
  /** Other words for a word of a name. */
  aliases: Phrases<string>;
  units: Phrases<string>;
  fractions: Phrases<number>;
  /** The part that a single word plays in the language, whatever the policy makes of it. */
  roleOf(token: { key: string } | undefined): Role | undefined;
}

/** A piece of shop data that a reply may repeat. */
export interface Literal {
  is: "id" | "name" | "link" | "detail" | "status";
  fact: Fact;
  text: string;
  label: string;
}

/** What one draft's facts add to the lexicon. */
export interface ShopData {
  literals: Phrases<Literal>;
  /** The names that may be shortened or reordered. */
  names: Name[];
  currencies: Phrases<string>;
}

/** Indexes the phrases of a policy and a language. */
export function buildLexicon(policy: Policy, language: GateLanguage): Lexicon {
  // Thousands of phrases are made of a few hundred words.
  const words = new Map<string, Token[]>();
  const spellWord = (word: string) => words.get(word) ?? words.set(word, tokenize(word, language)).get(word) ?? [];
  const spell = (patterns: string[]) => patterns.flatMap(expand).map((phrase) => phrase.split(" ").flatMap(spellWord));
  const phrases = new Phrases<Meaning>();
  const add = (patterns: string[], meaning: Meaning) => {
    for (const tokens of spell(patterns)) phrases.add(tokens, meaning);
  };
  add(policy.banned_promises, { is: "banned" });
  add(policy.banned_tone, { is: "rude" });
  add(policy.unprovable, { is: "unprovable" });
  add(policy.promotions, { is: "promotion" });
  for (const [kind, { nouns, plurals, subtypes, statuses }] of Object.entries(policy.kinds)) {
    for (const rule of statuses) add(rule.say, { is: "status", rules: [{ kind, rule }] });
    for (const subtype of subtypes) add(subtype.say, { is: "noun", kind, plural: false, subtype });
    add(nouns, { is: "noun", kind, plural: false });
    add(plurals, { is: "noun", kind, plural: true });
  }
  for (const { say, proved_by } of policy.actions) add(say, { is: "action", provedBy: proved_by });
  for (const rule of policy.fields) add(rule.say, { is: "field", rule });
  add(policy.contents, { is: "contents" });
  add(policy.known_details, { is: "detail", facts: [], labels: [] });
  add(policy.offers, { is: "offer" });
  add(policy.idioms, { is: "idiom" });
  add(policy.words, { is: "plain" });
  for (const [word, value] of Object.entries(language.repeats)) add([word], { is: "repeat", value });

  const isRole = (name: string): name is Role => name in language.roles;
  const roles = new Map<string, Role>();
  for (const role of Object.keys(language.roles).filter(isRole)) {
    const meaning: Meaning =
      role === "inability" || role === "negation" ? { is: "negation", declines: role === "inability" } : { is: role };
    for (const tokens of spell(language.roles[role])) {
      phrases.add(tokens, meaning);
      if (!roles.has(keyOf(tokens))) roles.set(keyOf(tokens), role);
    }
  }
  const units = new Phrases<string>();
  for (const [unit, names] of Object.entries(language.units)) for (const name of spell(names)) units.add(name, unit);
  const aliases = new Phrases<string>();
  for (const [word, others] of Object.entries(policy.also_called)) {
    for (const other of spell(others)) aliases.add(other, language.singular(fold(word.toLowerCase())));
  }
  const fractions = new Phrases<number>();
  for (const [name, value] of Object.entries(language.fractions))
    for (const it of spell([name])) fractions.add(it, value);
  const skippable = new Set(spell([...language.roles.adverb, ...language.roles.negation]).map(keyOf));
  return {
    policy,
    language,
    phrases,
    skippable,
    aliases,
    units,
    fractions,
    roleOf: (token) => roles.get(token?.key ?? ""),
  };
}

/** Indexes the ids, names, links, details, statuses and currencies of some facts. */
export function indexShopData(facts: Fact[], lexicon: Lexicon): ShopData {
  const { policy, language } = lexicon;
  const literals = new Phrases<Literal>();
  for (const fact of facts) {
    const add = (is: Literal["is"], text: string, label = text) =>
      literals.add(tokenize(text, language), { is, fact, text, label });
    const kind = policy.kinds[fact.kind];
    // A kind that the policy does not describe is never spoken of by its id.
    if (kind) add("id", fact.id);
    for (const name of fact.names ?? []) add("name", name);
    for (const [label, text] of Object.entries(fact.links ?? {})) add("link", text, label);
    for (const [label, text] of Object.entries(fact.details ?? {})) {
      const isUnit = label === "unit" && lexicon.units.longest(tokenize(text, language), 0);
      if (!isUnit && !kind?.subtypes.some(({ detail }) => detail === label)) add("detail", text, label);
    }
    const { status } = fact;
    if (status !== undefined && !kind?.statuses.some((rule) => rule.true_of.includes(status))) {
      for (const text of [status, `"${status}"`]) add("status", text);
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
  const names = facts.flatMap((fact) => (fact.names ?? []).map((name) => indexName(name, fact, lexicon)));
  return { literals, names, currencies };
}
