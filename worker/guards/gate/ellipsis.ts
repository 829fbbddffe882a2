import { isMention, isValue, isVerb, type SpanOf } from "./meaning.ts";
import type { Finding, Scene } from "./scene.ts";
import { proveStatus } from "./state-claims.ts";

/** A status that later words may borrow, as "Pepsi" does in "we have Cola and Pepsi". */
export interface Lent {
  span: SpanOf<"status">;
  denied: boolean;
  /** It came before its subject, so a list may follow it. */
  leads: boolean;
}

/** A clause with no verb says of its own subject what the last one said: "and Pepsi", "but not Pepsi". */
export function checkBorrowed(scene: Scene, lent: Lent | undefined): Finding {
  const { sentence, clause, subjects } = scene;
  const spans = clause.spans.slice(0, clause.assertsUntil);
  if (clause.spans.some(isVerb)) return [];
  const negation = spans.find((it) => it.is === "negation");
  const agrees = spans.some((it) => it.is === "assent");
  const mentioned = spans.flatMap((it) => subjects.of(it) ?? []);
  const span = lent?.span ?? (negation || agrees ? stockOf(scene, mentioned[0]?.kinds) : undefined);
  const referents = mentioned.filter(({ kinds }) => span?.rules.some(({ kind }) => kinds.includes(kind)));
  if (!span || referents.length === 0) return [];

  const later = sentence.clauses.slice(sentence.clauses.indexOf(clause) + 1).find((it) => it.spans.some(isVerb));
  const hasOwnStatus = later?.after === "pause" && !later.spans.some(isMention) && later.spans.some(({ is }) => is === "status");
  const standsAlone = !lent?.leads && (later !== undefined || spans.some(isValue));
  if (!negation && !agrees && (hasOwnStatus || standsAlone)) return [];
  if (negation) scene.used.add(negation);
  const subject = { referents, from: "clause" as const };
  // Whatever came before, "Cola, yes" says that there is some, and "Pepsi, no" that there is none.
  const turns = agrees || negation !== undefined || clause.after === "contrast";
  const stock = turns ? stockOf(scene, referents[0]?.kinds) : undefined;
  return proveStatus(scene, stock ?? span, subject, negation !== undefined || (!turns && lent?.denied === true));
}

/** The status that goes without saying of these kinds. */
function stockOf({ lexicon }: Scene, kinds: string[] = []): SpanOf<"status"> | undefined {
  for (const kind of kinds) {
    const rule = lexicon.policy.kinds[kind]?.statuses.find(({ implied }) => implied);
    if (rule) return { is: "status", text: "", rules: [{ kind, rule }] };
  }
  return undefined;
}
