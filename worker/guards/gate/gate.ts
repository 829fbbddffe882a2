import { z } from "zod";
import type { Fact, Passage } from "../facts.ts";
import { checkClaims } from "./claims.ts";
import { checkForm } from "./form.ts";
import type { GateLanguage } from "./language.ts";
import { buildLexicon, indexShopData, type Lexicon, type ShopData } from "./lexicon.ts";
import type { Rule } from "./meaning.ts";
import { parsePolicy } from "./policy.ts";
import { findQuotes, isExcerpt } from "./quotes.ts";
import { readSpans, splitSentences } from "./reader.ts";
import { restates } from "./restatement.ts";
import { tokenize } from "./tokens.ts";

const Approved = z.string().brand<"GatedReply">();

/** Text that the gate has approved. Nothing else can make one. */
export type GatedReply = z.infer<typeof Approved>;

/** A reply that wants to be sent, with the evidence for it. */
export interface Draft {
  text: string;
  author: "model" | "template";
  facts: Fact[];
  passages: Passage[];
  /** The template's answer to the same question. A model's draft must state what this states. */
  mustState?: string;
}

/** The gate's decision on a draft. */
export type GateVerdict =
  { approved: true; reply: GatedReply; rules_fired: [] } | { approved: false; rules_fired: string[] };

/** Checks replies against evidence under one policy. */
export interface Gate {
  /** The policy file's version. */
  version: string;
  check(draft: Draft): GateVerdict;
}

const MAX_TEMPLATE_CHARACTERS = 20_000;

/** Builds the gate for a use-case. Throws, naming the key, if the policy is invalid. */
export function createGate(policyYaml: string, language: GateLanguage): Gate {
  const policy = parsePolicy(policyYaml);
  // Indexing waits for the first reply, since a Worker has little time to start.
  let lexicon: Lexicon | undefined;
  return {
    version: policy.version,
    check(draft) {
      lexicon ??= buildLexicon(policy, language);
      const fired = judge(draft, lexicon);
      if (fired.length > 0) return { approved: false, rules_fired: fired };
      return { approved: true, reply: Approved.parse(draft.text.trim()), rules_fired: [] };
    },
  };
}

function judge(draft: Draft, lexicon: Lexicon): Rule[] {
  const byModel = draft.author === "model";
  if (draft.text.length > (byModel ? lexicon.policy.max_draft_characters : MAX_TEMPLATE_CHARACTERS))
    return ["too_long"];
  if (!/[\p{L}\p{N}]/u.test(draft.text)) return ["empty"];
  const facts = withOwners(draft.facts);
  const data = indexShopData(facts, lexicon);
  const { fired, stated } = examine({ ...draft, facts }, lexicon, data);
  if (byModel && draft.mustState !== undefined) {
    const answer = examine({ ...draft, facts, text: draft.mustState, author: "template" }, lexicon, data);
    if (!covers(stated, [...answer.stated])) fired.add("incomplete");
  }
  return [...fired];
}

function examine({ text, author, facts, passages }: Draft, lexicon: Lexicon, data: ShopData) {
  const strict = author === "model";
  const tokens = tokenize(text, lexicon.language);
  const quotes = findQuotes(tokens, passages, lexicon, (sentence, source) =>
    strict ? restates(sentence, source, lexicon, data) : isExcerpt(sentence, source),
  );
  const spans = readSpans(tokens, quotes.stretches, lexicon, data);
  const sentences = splitSentences(spans);
  const { fired, stated } = checkClaims(sentences, facts, lexicon, strict);
  const clauses = sentences.flatMap((sentence) => sentence.clauses);
  for (const rule of strict ? checkForm(text, spans, clauses) : []) fired.add(rule);
  return { fired, stated: new Set([...stated, ...quotes.stated]) };
}

/** One fact for each entity, the latest winning, and a bare one for an owner that is known only by its id. */
function withOwners(facts: Fact[]): Fact[] {
  const owners = facts.flatMap((fact): Fact[] => (fact.about ? [fact.about] : []));
  const merged = new Map<string, Fact>();
  for (const fact of [...owners, ...facts]) {
    const key = JSON.stringify([fact.kind, fact.id]);
    merged.set(key, { ...merged.get(key), ...fact });
  }
  return [...merged.values()];
}

/** Whether a draft states what the template's answer does. */
function covers(stated: Set<string>, answer: string[]): boolean {
  const ofSort = (sort: string) => answer.filter((key) => key.startsWith(`${sort} `));
  const kindOf = (key: string) => key.split(" ")[1];
  const entities = ofSort("entity");
  const listed = entities.filter((key) => entities.some((other) => other !== key && kindOf(other) === kindOf(key)));
  const values = answer.filter((key) => !/^(?:entity|action|offer|quote) /.test(key));
  const required = [values, ofSort("action"), ofSort("offer")].find((keys) => keys.length > 0) ?? [];
  const quotes = ofSort("quote");
  return (
    [...required, ...listed].every((key) => stated.has(key)) &&
    (quotes.length === 0 || quotes.some((key) => stated.has(key)))
  );
}
