import type { SearchLanguage } from "./language.ts";
import { isListed, type Lexicon, lexiconOf } from "./lexicon.ts";
import { MAX_PHRASE_WORDS, punctuated, type Reading, readQuery } from "./terms.ts";

/** From an entry's stems to the words for it in another language. */
type Dictionary = Map<string, string>;

const built = new WeakMap<SearchLanguage, Map<SearchLanguage, Dictionary>>();

/** The glossary's groups as `[from, to]`. Two languages that each have one meet in the English. */
function pairsOf(from: SearchLanguage, to: SearchLanguage): [string[], string[]][] {
  const [ours, theirs] = [from.glossary?.(), to.glossary?.()];
  if (!theirs) return ours ?? [];
  if (!ours) return theirs.map(([own, english]) => [english, own]);
  return ours.map(([own, [english = ""]]) => [own, theirs.find(([, words]) => words.includes(english))?.[0] ?? []]);
}

function dictionaryOf(from: SearchLanguage, to: SearchLanguage): Dictionary {
  const dictionaries = built.get(from) ?? new Map<SearchLanguage, Dictionary>();
  built.set(from, dictionaries);
  const known = dictionaries.get(to);
  if (known) return known;

  const { stems, synonyms } = lexiconOf(from);
  const dictionary: Dictionary = new Map();
  const add = (entry: string, words: string) => dictionary.set(entry, dictionary.get(entry) ?? words);
  for (const [entries, [words]] of pairsOf(from, to)) {
    if (words) for (const entry of entries) add(stems(entry), words.replaceAll("-", " "));
  }
  for (const [entry, words] of [...dictionary]) for (const synonym of synonyms.get(entry) ?? []) add(synonym, words);
  dictionaries.set(to, dictionary);
  return dictionary;
}

/** What stands for an entry that the glossary lacks. An unknown word stays, since it may be a name. */
function standIn(entry: string, words: string, lexicon: Lexicon, dictionary: Dictionary) {
  if (lexicon.stop.has(entry) || lexicon.common.has(entry)) return "";
  const general = lexicon.broader.get(entry)?.find((form) => dictionary.has(form));
  return general ? dictionary.get(general) : words;
}

function translateClause(clause: string, from: SearchLanguage, to: SearchLanguage): string {
  const [lexicon, dictionary] = [lexiconOf(from), dictionaryOf(from, to)];
  const words = lexicon.words(clause);
  const stems = words.map(lexicon.stem);
  const translated = [];
  for (let at = 0, end = 0; at < words.length; at = end) {
    const entry = () => stems.slice(at, end).join(" ");
    end = Math.min(words.length, at + MAX_PHRASE_WORDS);
    while (end > at + 1 && !dictionary.has(entry()) && !isListed(entry(), lexicon)) end--;
    translated.push(dictionary.get(entry()) ?? standIn(entry(), words.slice(at, end).join(" "), lexicon, dictionary));
  }
  return translated.filter(Boolean).join(" ");
}

/** Puts a message into another language phrase by phrase, well enough to search with and never to be shown. */
export function translate(reading: Reading, from: SearchLanguage, to: SearchLanguage): Reading & { text: string } {
  const text = punctuated(
    reading.clauses.map(({ plain, role }) => ({ plain: translateClause(plain, from, to), role })),
  );
  const translated = readQuery(text, to);
  const goods = new Set(
    reading.terms.flatMap((term) => (term.placedAsGoods || term.kind === "goods" ? term.text : [])),
  );
  for (const term of translated.terms) term.placedAsGoods ||= goods.has(term.text);
  return { ...translated, text };
}
