import { FORMS, type Form } from "./forms.ts";
import { own } from "./numbers.ts";
import type { Sign } from "./signs.ts";
import { number, type Written } from "./written.ts";

/** The meanings of the signs from some place, by where they end. */
type Matches = Map<number, Written[]>;

/** Gives a function that finds every way in which a rule of `FORMS` fits from a place. Each is worked out once. */
export function matcherOf(signs: Sign[]): (rule: string, at: number) => Matches {
  const known = new Map<string, Matches>();

  function matchPart(part: string, at: number): Matches {
    const sign = signs[at];
    if (part.startsWith("$") && own(FORMS, part.slice(1))) return matchRule(part.slice(1), at);
    if (part.startsWith("$")) return new Map(sign?.is === part.slice(1) ? [[at + 1, [number(sign.value ?? "")]]] : []);
    const fits = sign && part.replace(/\?$/, "").split("|").includes(sign.is);
    return new Map([...(fits ? [at + 1] : []), ...(part.endsWith("?") ? [at] : [])].map((end) => [end, []]));
  }

  function extend(into: Matches, [pattern, meaning]: Form, at: number, before: Written[]): void {
    let partial: Matches = new Map([[at, before]]);
    for (const part of pattern.replace(/^_ /, "").split(" ")) {
      const longer: Matches = new Map();
      for (const [from, parts] of partial) {
        for (const [end, more] of matchPart(part, from)) if (!longer.has(end)) longer.set(end, [...parts, ...more]);
      }
      if (longer.size === 0) return;
      partial = longer;
    }
    for (const [end, parts] of partial) {
      const meant = !into.has(end) && meaning(...parts);
      if (meant) into.set(end, [meant].flat());
    }
  }

  function matchRule(rule: string, at: number): Matches {
    const key = `${rule} ${at}`;
    const remembered = known.get(key);
    if (remembered) return remembered;
    const matches: Matches = new Map();
    known.set(key, matches);
    const { heads = [], tails = [] } = Object.groupBy(FORMS[rule] ?? [], ([pattern]) =>
      pattern.startsWith("_") ? "tails" : "heads",
    );
    for (const form of heads) extend(matches, form, at, []);
    // A map's loop also visits what is added during it.
    for (const [end, parts] of matches) for (const form of tails) extend(matches, form, end, parts);
    return matches;
  }

  return matchRule;
}
