import { z } from "zod";
import type { Fact, Passage } from "../facts.ts";
import { checkClaims } from "./claims.ts";
import { checkForm } from "./form.ts";
import type { GateLanguage } from "./language.ts";
import { buildLexicon, indexShopData, type Lexicon } from "./lexicon.ts";
import type { Rule } from "./meaning.ts";
import { parsePolicy } from "./policy.ts";
import { findQuotes, isExcerpt } from "./quotes.ts";
import { readSpans, splitSentences } from "./reader.ts";
import { restates } from "./restatement.ts";
import { proveStatements } from "./statements.ts";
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
  /** A model's general prose, in which only values, links, actions and promises must be proved. */
  open?: true;
  /** The customer's own words, which a template repeats between “ and ”. */
  echoes?: string[];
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
const DAY_MS = 24 * 60 * 60 * 1000;

/** Builds the gate for a use-case. Throws, naming the key, if the policy is invalid. */
export function createGate(policyYaml: string, language: GateLanguage, now = () => Date.now()): Gate {
  const policy = parsePolicy(policyYaml, language);
  // Indexing waits for the first reply, since a Worker has little time to start.
  let lexicon: Lexicon | undefined;
  return {
    version: policy.version,
    check(draft) {
      lexicon ??= buildLexicon(policy, language);
      const text = (draft.echoes ?? []).reduce((text, echo) => text.replaceAll(`“${echo}”`, "“…”"), draft.text);
      const fired = judge({ ...draft, text }, lexicon, new Date(now() - DAY_MS).toISOString().slice(0, 10));
      if (fired.length > 0) return { approved: false, rules_fired: fired };
      return { approved: true, reply: Approved.parse(draft.text.trim()), rules_fired: [] };
    },
  };
}

function judge({ text, author, passages, mustState, ...draft }: Draft, lexicon: Lexicon, today: string): Rule[] {
  const { policy, language } = lexicon;
  if (text.length > (author === "model" ? policy.max_draft_characters : MAX_TEMPLATE_CHARACTERS)) return ["too_long"];
  if (!/[\p{L}\p{N}]/u.test(text)) return ["empty"];
  const facts = withOwners(draft.facts);
  const data = indexShopData(facts, lexicon);
  const written = tokenize(text.trim(), language);
  if (author === "template") {
    const { stretches } = findQuotes(written, passages, lexicon, isExcerpt);
    return checkClaims(splitSentences(readSpans(written, stretches, lexicon, data)), facts, lexicon);
  }

  const prove = (words: string) => {
    const tokens = tokenize(`${words}\n`, language);
    const quotes = findQuotes(tokens, passages, lexicon, (said, source) => restates(said, source, lexicon, data));
    const { fired, stated } = proveStatements(facts, { tokens, lexicon, data, quoted: quotes.stretches, today });
    return { fired, stated: [...stated, ...quotes.stated] };
  };
  const { fired, stated } = prove(text);
  if (fired.length === 0 && mustState !== undefined) {
    // An answer that the shapes cannot express is left to the template.
    const answer = prove(mustState);
    if (answer.fired.length > 0 || !covers(stated, answer.stated)) fired.push("incomplete");
  }
  return [...new Set([...fired, ...checkForm(text, written, lexicon)])];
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

/** Whether a draft states what the template's answer does, with at least one of its quotations. */
function covers(stated: string[], answer: string[]): boolean {
  const quotes = answer.filter((key) => key.startsWith("quote "));
  const isQuoted = quotes.some((key) => stated.includes(key));
  return answer.every((key) => (quotes.includes(key) ? isQuoted : stated.includes(key)));
}
