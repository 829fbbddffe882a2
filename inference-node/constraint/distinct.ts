import { Match } from "./match.ts";
import { either, NOTHING, type Rule, type Scanner, scanned, sequence } from "./rule.ts";

type Items = { first: Match; later: Match; separator: string; min: number; max: number };

/** A list of items that all differ. An item must always be able to go on, as any string or integer can. */
export function distinctList(item: Rule, separator: string, min: number, max: number): Rule {
  const items = { first: Match.of(item), later: Match.of(sequence(separator, item)), separator, min, max };
  const some = scanned(distinct(items, [], items.first, ""));
  return min === 0 ? either(some, NOTHING) : some;
}

function distinct(items: Items, used: string[], item: Match, text: string): Scanner {
  const meaning = (written: string) => unescaped(written.slice(used.length > 0 ? items.separator.length : 0));
  const isNew = item.complete && !used.includes(meaning(text));
  return {
    complete: isNew && used.length + 1 >= items.min,
    ordinaryRoom: item.ordinaryRoom,
    get edges() {
      return [...item.edges, ...items.later.edges].sort((a, b) => a - b);
    },
    step(codePoint) {
      const character = String.fromCodePoint(codePoint);
      const longer = item.step(codePoint);
      if (longer) {
        const isRepeat = longer.complete && longer.finished && used.includes(meaning(text + character));
        return isRepeat ? undefined : distinct(items, used, longer, text + character);
      }
      const next = isNew && used.length + 1 < items.max ? items.later.step(codePoint) : undefined;
      return next && distinct(items, [...used, meaning(text)], next, character);
    },
  };
}

const unescaped = (text: string): string => (text.startsWith('"') ? JSON.stringify(JSON.parse(text)) : text);
