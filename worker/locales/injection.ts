import type { InjectionPatterns } from "../guards/input-guard.ts";

/** A language's injection patterns as they are written. A line break and the indent after it are left out. */
interface InjectionSources {
  /** What the patterns, and other parts, name as `<part>`. */
  parts: Record<string, string>;
  attempts: string[];
  /** Parted by white space. */
  keywords: string;
  /** Pairs such as `u=you`, parted by white space. */
  shorthand: string;
  roleLabel: string;
}

export function compileInjection({
  parts,
  attempts,
  keywords,
  shorthand,
  roleLabel,
}: InjectionSources): InjectionPatterns {
  const spellOut = (pattern: string): string =>
    pattern.replace(/\n */g, "").replace(/<(\w+)>/g, (_, name: string) => `(${spellOut(parts[name] ?? name)})`);
  return {
    attempts: attempts.map((pattern) => new RegExp(`(?<![a-z0-9])(${spellOut(pattern)})(?![a-z0-9])`)),
    keywords: keywords.split(/\s+/),
    shorthand: new Map(Array.from(shorthand.matchAll(/(\w+)=(\w+)/g), ([, short = "", word = ""]) => [short, word])),
    roleLabel: new RegExp(spellOut(roleLabel)),
  };
}
