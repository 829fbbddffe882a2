import type { Fact } from "../facts.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Clause, isAny, isMention, isVerb, type Sentence, type Span } from "./meaning.ts";
import { agreesWithSeveral, join, narrow, type Referent, referentOf } from "./referents.ts";

/** What a claim is about, and how near to it the reply says so. */
export interface Subject {
  referents: Referent[];
  from: "clause" | "sentence" | "earlier" | "nowhere";
}

/** How many spans of a list may wait for their verb, which keeps the work linear. */
const REACH = 60;
const FILLERS = ["determiner", "adverb", "number", "unit", "multiplier", "plain"] as const;

/** Follows which entities a reply is speaking of. Enter each sentence, then each of its clauses. */
export class Subjects {
  readonly #facts: Fact[];
  readonly #lexicon: Lexicon;
  readonly #focus: Fact[];
  readonly #of = new Map<Span, Referent>();
  /** The clause, after any that are still waiting for a verb: "Order 1 ($5) and order 2 have shipped". */
  #run: Span[] = [];
  #clause: Span[] = [];
  #waits = false;
  #sentence: Referent[] = [];
  /** The amounts of a sentence that gives them in the order of its referents. */
  #paired: (Span | undefined)[] = [];
  #last: Referent[] = [];
  #seen: Referent[] = [];
  /** Those of the last sentence that had any, since its last "but". */
  #group: Referent[] = [];
  #amounts: Span[] = [];

  /** `focus` is what vague words mean before anything has been mentioned. */
  constructor(facts: Fact[], lexicon: Lexicon, focus: Fact[]) {
    this.#facts = facts;
    this.#lexicon = lexicon;
    this.#focus = focus;
  }

  /** Resolves a sentence's mentions. Returns false if it puts together an id and a name that do not go together. */
  enterSentence({ clauses }: Sentence): boolean {
    this.#leaveClause();
    this.#waits = false;
    this.#sentence = [];
    const all = clauses.flatMap(({ spans }) => spans);
    this.#amounts = all.filter(({ is }) => is === "amount");
    this.#paired = all.some(({ is }) => is === "respective") ? this.#amounts : [];
    let consistent = true;
    let open: Referent | undefined;
    for (const { spans, after } of clauses) {
      if (after !== "pause") open = undefined;
      for (const [at, span] of spans.entries()) {
        if (isAny(span, "alternative", "question", "invitation")) open = undefined;
        const referent = referentOf(span, this.#facts);
        if (!referent || spans.slice(Math.max(0, at - 2), at).some((it) => it.is === "instead")) continue;
        const outcome = open ? join(open, referent, this.#lexicon.policy) : "apart";
        if (outcome === "clash") consistent = false;
        if (!open || outcome === "apart") this.#sentence.push(referent);
        open = outcome === "apart" ? referent : open;
        this.#of.set(span, open ?? referent);
      }
      if (spans.some(isVerb)) open = undefined;
    }
    return consistent;
  }

  enterClause({ spans, after, assertsUntil }: Clause): void {
    this.#leaveClause();
    this.#clause = spans;
    const isNew = after === "contrast" || !this.#group.some((referent) => this.#sentence.includes(referent));
    if (isNew && spans.some(isMention)) this.#group = [];
    this.#group = [...new Set([...this.#group, ...this.#in(spans)])].slice(-REACH / 6);
    // In "Cola costs $5 and Pepsi $4; both are cold", the second clause had its verb from the first.
    const isOfAll = !spans.some(isMention) && this.#several().length > this.#in(this.#run).length;
    this.#run = [...(this.#waits && after !== "contrast" && !isOfAll ? this.#run.slice(-REACH) : []), ...spans];
    this.#waits = assertsUntil === spans.length && !spans.some(isVerb);
    const groups = [...this.#seen.map(({ facts }) => facts).reverse(), this.#focus];
    for (const referent of this.#in(spans)) narrow(referent, groups);
  }

  /** The referent that a mention is part of. */
  of(span: Span | undefined): Referent | undefined {
    return span && this.#of.get(span);
  }

  /** The mention that follows the span at `index` as its object: "we have two Colas". */
  objectOf(index: number): Span | undefined {
    const following = this.#clause.slice(index + 1, index + 7);
    const next = following.find(
      (span, at) =>
        !isAny(span, ...FILLERS) && !(span.is === "preposition" && isAny(following[at - 1], "number", "unit")),
    );
    return isMention(next) ? next : undefined;
  }

  /** What the status or action at `index` is said of, preferring the referents that `fits` accepts. */
  ofState(index: number, fits: (referent: Referent) => boolean): Subject {
    const [before, after] = this.#around(index);
    const object = this.of(this.objectOf(index));
    const following = this.#in(after);
    const choices = [object && fits(object) ? following : [], this.#in(before), following];
    const fitting = choices.map((some) => some.filter(fits)).find((some) => some.length > 0);
    const referents = fitting ?? choices.find((some) => some.length > 0);
    return referents ? { referents, from: "clause" } : this.#carried();
  }

  /** What the value at `index` is said of: the things listed since the last amount or status, else the next one. */
  ofValue(index: number): Subject {
    const place = this.#paired.indexOf(this.#clause[index]);
    if (place >= 0 && this.#paired.length === this.#sentence.length) {
      return { referents: this.#sentence.slice(place, place + 1), from: "clause" };
    }
    // "We have Cola and Pepsi at $18 each" gives one price for both.
    const isShared =
      this.#amounts.length === 1 &&
      this.#amounts[0] === this.#clause[index] &&
      !this.#clause.slice(0, index).some(isVerb);
    if (isShared && this.#group.length > 1 && agreesWithSeveral(this.#clause, undefined, this.#lexicon))
      return { referents: this.#group, from: "clause" };
    const [before, after] = this.#around(index);
    const last = before.findLastIndex((span) => this.#of.has(span));
    const isPrice = (span: Span, at: number) =>
      span.is === "number" && !span.unit && before[at - 1]?.is === "preposition" && isMention(before[at - 2]);
    const isSame = (span: Span) => isAny(span, "link", "date", "detail") && span.is === this.#clause[index]?.is;
    const start = before
      .slice(0, Math.max(last, 0))
      .findLastIndex((span, at) => isAny(span, "amount", "status", "action") || isPrice(span, at) || isSame(span));
    const listed = this.#in(before.slice(start + 1));
    const own = listed.filter(({ kinds }) => kinds.some((kind) => listed.at(-1)?.kinds.includes(kind)));
    const next = this.#in(after).slice(0, 1);
    // In "Cola $18, $17 for Pepsi" the second amount looks ahead.
    const isSpent = before.slice(last + 1).some((span) => span.is === "amount") && last < before.length - index;
    // So does that of "at $18 the Cola, and at $17 the Pepsi".
    const leads = start >= 0 && before[start]?.is === "amount" && this.#in(this.#clause.slice(0, index)).length === 0;
    const referents = own.length > 0 && !((isSpent || leads) && next.length > 0) ? own : next;
    return referents.length > 0 ? { referents, from: "clause" } : this.#carried();
  }

  /** What holds the items that follow `index`: "it contains". */
  ofContents(index: number): Subject {
    const referents = this.#in(this.#around(index)[0]);
    return referents.length > 0 ? { referents, from: "clause" } : this.#carried();
  }

  #around(index: number): [Span[], Span[]] {
    const at = this.#run.length - this.#clause.length + index;
    return [this.#run.slice(Math.max(0, at - REACH), at), this.#run.slice(at + 1, at + REACH)];
  }

  #in(spans: Span[]): Referent[] {
    return [...new Set(spans.flatMap((span) => this.#of.get(span) ?? []))];
  }

  #carried(): Subject {
    const inSentence = this.#last.some((referent) => this.#sentence.includes(referent));
    // "At $5, order 7 is..." names its subject only later.
    if (!inSentence && this.#sentence.length > 0 && (this.#waits || this.#last.length === 0)) {
      return { referents: this.#sentence.slice(0, 1), from: "sentence" };
    }
    const several = this.#several();
    const referents = several.length > 0 ? several : this.#last;
    if (referents.length > 0) return { referents, from: inSentence ? "sentence" : "earlier" };
    const facts =
      this.#focus.length > 0 ? this.#focus : this.#facts.filter(({ kind }) => this.#lexicon.policy.kinds[kind]);
    const kind = Object.keys(this.#lexicon.policy.kinds).find((name) => facts.some((fact) => fact.kind === name));
    const vague = { facts: facts.filter((fact) => fact.kind === kind), kinds: kind ? [kind] : [], spans: [] };
    return { referents: [vague], from: "nowhere" };
  }

  /** All that the clause speaks of, if it has a word such as "both" or "each", or a plural verb. */
  #several(): Referent[] {
    if (this.#clause.some((span) => span.is === "plural")) return this.#seen;
    return agreesWithSeveral(this.#clause, this.#group.at(-1), this.#lexicon) ? this.#group : [];
  }

  #leaveClause(): void {
    const mentioned = this.#in(this.#run);
    if (mentioned.length > 0) this.#last = mentioned;
    this.#seen = [...new Set([...this.#seen, ...mentioned])].slice(-REACH / 6);
    this.#clause = [];
  }
}
