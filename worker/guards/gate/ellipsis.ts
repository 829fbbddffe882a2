import { type Clause, isAny, isMention, isValue, isVerb, type Sentence, type SpanOf } from "./meaning.ts";
import { type Finding, isDenied, type Scene } from "./scene.ts";
import { proveStatus } from "./status-claims.ts";
import { isVerdict } from "./wording.ts";

/** A status that later words may borrow. */
interface Lent {
  span: SpanOf<"status">;
  denied: boolean;
  /** It came before its subject, so a list may follow it. */
  leads: boolean;
  sentence: Sentence;
}

/** A clause with no verb says of its own subject what the last one said: "we have Cola, and Pepsi too". */
export class Ellipsis {
  #lent: Lent | undefined;
  #afterYes = false;
  #afterPrice = false;

  /** Takes each clause in turn. */
  check(scene: Scene): Finding {
    const { sentence, clause, subjects } = scene;
    const { spans, assertsUntil } = clause;
    const agrees = this.#afterYes || spans.some((span) => span.is === "assent");
    this.#afterYes = isVerdict(clause) && spans.some((span) => span.is === "assent");
    // In "Cola costs $18, and Pepsi too" it is the price that is borrowed.
    const adds = spans.some(isMention) && isAny(spans.at(-1), "adverb", "plain") && !spans.some(isValue);
    if (!spans.some(isVerb) && adds && this.#afterPrice && !this.#lent) return "wrong_amount";
    if (spans.some(isMention)) this.#afterPrice = spans.some((span) => span.is === "amount");
    if (!spans.some(isVerb))
      return borrow(scene, this.#lent && reaches(this.#lent, scene) ? this.#lent : undefined, agrees);

    const index = spans.findLastIndex((span, at) => span.is === "status" && at < assertsUntil);
    const span = spans[index];
    const leads = sentence.heading || subjects.objectOf(index) !== undefined;
    this.#lent = span?.is === "status" ? { span, denied: isDenied(scene, index), leads, sentence } : undefined;
    return [];
  }
}

const hasStatus = ({ spans }: Clause) => spans.some((span) => span.is === "status");

/** A later sentence borrows only as the line of a list, or with a word such as "and" or "too". */
function reaches(lent: Lent, { sentence, clause }: Scene): boolean {
  if (lent.sentence === sentence) return true;
  const adds = clause.after === "conjunction" || clause.spans.some((span) => isAny(span, "adverb", "plain"));
  return !sentence.clauses.some(hasStatus) && (lent.leads || adds);
}

function borrow(scene: Scene, lent: Lent | undefined, agrees: boolean): Finding {
  const { sentence, clause, subjects } = scene;
  const spans = clause.spans.slice(0, clause.assertsUntil);
  const negation = spans.find((span) => span.is === "negation");
  const mentioned = spans.flatMap((span) => subjects.of(span) ?? []);
  // Whatever came before, "Cola, yes" and "but Cola" say that there is some, and "Pepsi, no" that there is none.
  const startsAfresh =
    lent !== undefined && lent.sentence !== sentence && !lent.sentence.heading && clause.after === "stop";
  // So do "no Pepsi, only Cola" and "no Pepsi, Cola at $18".
  const excepts =
    lent?.denied && (isAny(spans[0], "adverb", "plain") || (clause.after === "pause" && spans.some(isValue)));
  const turns =
    excepts || agrees || negation !== undefined || (lent !== undefined && clause.after === "contrast") || startsAfresh;
  const span = (turns ? stockOf(scene, mentioned[0]?.kinds) : undefined) ?? lent?.span;
  const referents = mentioned.filter(({ kinds }) => span?.rules.some(({ kind }) => kinds.includes(kind)));
  if (!span || referents.length === 0) return [];

  const later = sentence.clauses.slice(sentence.clauses.indexOf(clause) + 1).find((it) => it.spans.some(isVerb));
  const hasOwnStatus = later?.after === "pause" && !later.spans.some(isMention) && hasStatus(later);
  const standsAlone = lent?.leads ? false : later !== undefined || (spans.some(isValue) && !agrees);
  if (!negation && (hasOwnStatus || standsAlone)) return [];
  if (negation) scene.used.add(negation);
  const denied = negation !== undefined || (!turns && lent?.denied === true);
  return proveStatus(scene, span, { referents, from: "clause" }, denied);
}

/** The status that goes without saying of these kinds. */
function stockOf({ lexicon }: Scene, kinds: string[] = []): SpanOf<"status"> | undefined {
  for (const kind of kinds) {
    const rule = lexicon.policy.kinds[kind]?.statuses.find(({ implied }) => implied);
    if (rule) return { is: "status", text: "", rules: [{ kind, rule }] };
  }
  return undefined;
}
