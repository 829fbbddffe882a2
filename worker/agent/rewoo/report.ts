import { isWrite } from "../../tools/tool.ts";
import { answer, type Move, miss } from "../moves.ts";
import type { LoadedUsecase } from "../registry.ts";
import { referencesIn } from "./references.ts";
import { hasFailed, type StepEnd } from "./run.ts";

/** The reply to a model's plan: what each step found, in its tool's own words. `otherwise` is for when none found anything. */
export function reportSteps(
  ends: StepEnd[],
  { locale: { language, phrases }, tools }: LoadedUsecase,
  otherwise: Move,
  isDisowned: boolean,
): Move {
  const used = new Set(ends.flatMap(({ args }) => referencesIn(args).map(({ step }) => step)));
  const done = ends.filter((end) => end.outcome === "ok");
  const lineOf = ({ reader, result }: (typeof done)[number]) =>
    reader.report?.(result.output, language) ?? result.passages.map(({ text }) => `“${text}”`).join("\n");
  const linesOf = (steps: typeof done) => [...new Set(steps.map(lineOf))].filter(Boolean).join("\n");

  const proved = linesOf(done.filter(({ reader }) => !reader.generative));
  const quotes = done
    .flatMap(({ result }) => result.passages)
    .filter(({ text, source }) => proved.includes(text) || proved.includes(source));
  const stopped = (reason: string) => [proved, reason].filter(Boolean).join("\n");

  if (ends.some(({ outcome }) => outcome === "out_of_time"))
    return miss(stopped(phrases.outOfBudget), { quotes, offerPerson: true });
  if (ends.some(({ outcome }) => outcome === "ungrounded")) return miss(stopped(phrases.unproved), { quotes });
  const [explanation] = ends.flatMap((end) => {
    const tool = tools.get(end.tool);
    return ("reason" in end && end.reason && tool && !isWrite(tool) && tool.explain?.(end.reason, language)) || [];
  });
  if (explanation) return miss(stopped(explanation), { quotes });
  const [refusal] = ends.flatMap((end) => ("quoting" in end && end.quoting) || []);
  if (refusal) return miss(stopped(refusal.text), { quotes, echoes: refusal.echoes });
  if (isDisowned || hasFailed(ends)) return proved ? miss(stopped(phrases.unfinished), { quotes }) : otherwise;

  const write = ends.find((end) => end.outcome === "proposed");
  if (write) return { kind: "propose", text: proved, quotes, call: write.call };
  // A model's words are shown only as the answer itself, and not where they fed a later step.
  const text = linesOf(done.filter(({ id, reader }) => !reader.generative || !used.has(id)));
  if (!text) return otherwise;
  return answer(text, { quotes, ...(text !== proved && { ifUnproved: stopped(phrases.unproved) }) });
}
