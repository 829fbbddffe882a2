import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { ANY_CHARACTER, type CharacterSet, characterSetOf, contains } from "./character-set.ts";

/** A pattern that cannot be enforced. Its message completes "the pattern ...". */
export class UnsupportedPattern extends Error {}

type Form =
  | { kind: "end" }
  | { kind: "character"; set: CharacterSet; rest: Language }
  | { kind: "or" | "and"; parts: Language[] }
  | { kind: "not"; part: Language }
  | { kind: "later"; build: () => Language; built?: Language };

/** A set of texts. Equal forms are one object, so the remainders of a pattern are finitely many. */
export type Language = Form & { id: number };

const MAX_LANGUAGES = 40_000;
/** About half a second, in which no model computes. One schema may take twice this. */
export const MAX_WORK = 3_000_000;

/**
 * Regular expressions by their derivatives. Each element is compiled together with all that follows it, which
 * makes a lookahead a plain intersection.
 */
export class Languages {
  /** Every set that the patterns use, each with a number. */
  readonly sets = new Map<CharacterSet, number>();
  readonly #setOfNode = new Map<AST.Node, CharacterSet | undefined>();
  readonly #known = new Map<string, Language>();
  readonly #entered = new Set<Language>();
  #count = 0;
  work = 0;
  readonly none = this.#make("or", { kind: "or", parts: [] });
  readonly all = this.#make("and", { kind: "and", parts: [] });
  readonly #end = this.#make("end", { kind: "end" });

  /** The texts in which the pattern finds a match. */
  search(pattern: string): Language {
    const { alternatives } = parse(pattern);
    const from = (atStart: boolean) => this.#anyOf(alternatives, this.all, atStart);
    const further = from(false);
    if (further === this.none) return from(true);
    const skipping: Language = this.#later(() => this.#character(ANY_CHARACTER, this.#or([further, skipping])));
    return this.#or([from(true), skipping]);
  }

  and(parts: Language[]): Language {
    return this.#join("and", parts, this.none);
  }

  /** What may follow `codePoint` in a text of the language. */
  after(language: Language, codePoint: number): Language {
    switch (language.kind) {
      case "end":
        return this.none;
      case "character":
        return contains(language.set, codePoint) ? language.rest : this.none;
      case "or":
        return this.#or(language.parts.map((part) => this.after(part, codePoint)));
      case "and":
        return this.and(language.parts.map((part) => this.after(part, codePoint)));
      case "not":
        return this.#not(this.after(language.part, codePoint));
      case "later":
        return this.#inside(language, this.none, (built) => this.after(built, codePoint));
    }
  }

  hasEmptyText(language: Language): boolean {
    if (language.kind === "or") return language.parts.some((part) => this.hasEmptyText(part));
    if (language.kind === "and") return language.parts.every((part) => this.hasEmptyText(part));
    if (language.kind === "not") return !this.hasEmptyText(language.part);
    if (language.kind === "later") return this.#inside(language, false, (built) => this.hasEmptyText(built));
    return language.kind === "end";
  }

  /** A loop that comes round without having read a character, as `(a?)*` can, adds nothing. */
  #inside<T>(loop: Language & { kind: "later" }, nothing: T, look: (built: Language) => T): T {
    this.#spend();
    if (this.#entered.has(loop)) return nothing;
    this.#entered.add(loop);
    loop.built ??= loop.build();
    const result = look(loop.built);
    this.#entered.delete(loop);
    return result;
  }

  #anyOf(alternatives: AST.Alternative[], rest: Language, atStart: boolean): Language {
    const inOrder = ({ elements }: AST.Alternative) => {
      const firstRead = elements.findIndex((element) => element.type !== "Assertion");
      const isAtStart = (index: number) => atStart && (firstRead < 0 || index <= firstRead);
      return elements.reduceRight((next, element, index) => this.#element(element, next, isAtStart(index)), rest);
    };
    return this.#or(alternatives.map(inOrder));
  }

  #element(node: AST.Element, rest: Language, atStart: boolean): Language {
    this.#spend();
    if (node.type === "CapturingGroup" || (node.type === "Group" && !node.modifiers)) {
      return this.#anyOf(node.alternatives, rest, atStart);
    }
    if (node.type === "Quantifier") return this.#repeat(node, rest);
    if (node.type === "Assertion" && node.kind === "start" && isLeading(node)) return atStart ? rest : this.none;
    if (node.type === "Assertion" && node.kind === "end") return this.and([this.#end, rest]);
    if (node.type === "Assertion" && node.kind === "lookahead") {
      const ahead = this.#anyOf(node.alternatives, this.all, atStart);
      return this.and([node.negate ? this.#not(ahead) : ahead, rest]);
    }
    const set = this.#setOfNode.get(node) ?? characterSetOf(node);
    this.#setOfNode.set(node, set);
    if (!set) throw new UnsupportedPattern(`uses ${node.raw}, which is not supported`);
    return this.#character(set, rest);
  }

  #repeat({ element, min, max }: AST.Quantifier, rest: Language): Language {
    const once = (next: Language) => this.#element(element, next, false);
    let tail = rest;
    if (max === Infinity) {
      const loop: Language = this.#later(() => this.#or([once(loop), rest]));
      // Built now, so that `sets` is whole before the first derivative.
      this.hasEmptyText(loop);
      tail = loop;
    } else for (let count = min; count < max; count++) tail = this.#or([once(tail), rest]);
    for (let count = 0; count < min; count++) tail = once(tail);
    return tail;
  }

  #character(set: CharacterSet, rest: Language): Language {
    const id = this.sets.get(set) ?? this.sets.size;
    this.sets.set(set, id);
    return rest === this.none ? rest : this.#make(`${id}>${rest.id}`, { kind: "character", set, rest });
  }

  #or(parts: Language[]): Language {
    return this.#join("or", parts, this.all);
  }

  #join(kind: "or" | "and", given: Language[], decisive: Language): Language {
    if (given.includes(decisive)) return decisive;
    const flat = given.flatMap((part) => (part.kind === kind ? part.parts : [part]));
    this.#spend(given.length + flat.length);
    const parts = [...new Set(flat)].sort((a, b) => a.id - b.id);
    return parts.length === 1 && parts[0] ? parts[0] : this.#make(kind + parts.map(({ id }) => id), { kind, parts });
  }

  #not(part: Language): Language {
    if (part === this.none || part === this.all) return part === this.none ? this.all : this.none;
    return this.#make(`not${part.id}`, { kind: "not", part });
  }

  #later(build: () => Language): Language {
    return this.#make(`later${this.#count}`, { kind: "later", build });
  }

  #make(key: string, form: Form): Language {
    const language = this.#known.get(key) ?? { ...form, id: this.#count++ };
    this.#spend();
    this.#known.set(key, language);
    return language;
  }

  #spend(steps = 1): void {
    this.work += steps;
    if (this.#count > MAX_LANGUAGES || this.work > MAX_WORK) throw new UnsupportedPattern("is too complex");
  }
}

function parse(pattern: string): AST.Pattern {
  const read = (unicode: boolean) => new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicode });
  try {
    return read(true);
  } catch {
    try {
      // Escapes such as \- and \_ are common, and legal only without the u flag.
      return read(false);
    } catch {
      throw new UnsupportedPattern("is not an ECMAScript regular expression");
    }
  }
}

/** Whether nothing that reads a character comes before an element. */
function isLeading(node: AST.Node): boolean {
  const { parent } = node;
  if (!parent) return true;
  if (parent.type === "Quantifier") return false;
  const before = parent.type === "Alternative" ? parent.elements.filter(({ start }) => start < node.start) : [];
  return before.every(({ type }) => type === "Assertion") && isLeading(parent);
}
