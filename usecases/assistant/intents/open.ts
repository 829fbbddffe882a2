import { answer, attempt, defineIntent, improvise, miss, type Plan } from "porch";
import { solveAsWritten } from "../arithmetic/solve.ts";
import { isQuestion, namesNextStep, namesOperation, SURE_OF_INTENT } from "../cues.ts";
import { taskExamples, unknownExamples, writingExamples } from "../examples/open.ts";
import { orImportedTools, runNamedTools } from "../imported/plan.ts";
import { lookUp } from "../look-up.ts";
import { explain } from "../refusals.ts";
import { general, research } from "../specialists.ts";
import { llmInference, webSearch } from "../tools/reads.ts";
import { fold, say, sentences, type Words } from "../wording.ts";
import { abilities } from "./courtesy.ts";

/** Fewer words than this give a planner or a search nothing to go on. */
const MIN_WORDS = 3;
const REWORKS_LAST_REPLY = /^[^:"“]{0,40}\b(?:it|that|this|eso|esto|\w+[aeiz]l[oa])\b[^:"“]{0,40}$/;
const WEIGHS_THINGS = /\b(?:and|than|compare|plan|y|compara|planea)\b/;

const UNPLANNED: Words = {
  en: "That takes several steps, and I couldn't plan them. Ask me for each step in turn.",
  es: "Eso lleva varios pasos y no pude planearlos. Pídeme cada paso por separado.",
};
const WITHOUT_SEARCH: Words = {
  en: "Web search isn't set up here, so you would need to give me the figures.",
  es: "La búsqueda web no está configurada aquí, así que tendrías que darme los datos.",
};
const UNPROVED: Words = {
  en: "The text that I drafted stated things that I can't check, so I haven't shown it.",
  es: "El texto que redacté afirmaba cosas que no puedo comprobar, así que no lo muestro.",
};
const UNHELPED = {
  unclear: { en: "Sorry, I didn't quite get that.", es: "Perdón, no entendí bien." },
  cannot: { en: "Sorry, I can't do that.", es: "Perdón, eso no lo puedo hacer." },
};

export const task = defineIntent({
  name: "task",
  description: "Needs several steps, where one step's result goes into the next, such as a search and then a sum.",
  specialist: general,
  risk: "low",
  allowTier3: true,
  examples: taskExamples,
  *plan(request): Plan {
    const { text, language, offers } = request;
    const named = yield* runNamedTools(request);
    if (named) return named;
    const hasSteps = namesOperation(text) || namesNextStep(text) || WEIGHS_THINGS.test(fold(text));
    if (!hasSteps && isQuestion(text)) return orImportedTools(request, yield* lookUp(request));
    const otherwise = sentences(say(language, UNPLANNED), !offers(webSearch) && say(language, WITHOUT_SEARCH));
    return (yield* solveAsWritten(request)) ?? improvise(otherwise);
  },
});

export const writing = defineIntent({
  name: "writing",
  description: "Wants text written, reworded, translated or summarized, with nothing to look up.",
  specialist: research,
  risk: "low",
  examples: writingExamples,
  *plan(request): Plan {
    const { text, message, others, language, window, confidence } = request;
    if (confidence < SURE_OF_INTENT && /^¿?(?:wh|qui|cu[aá]|d[oó]nde)/i.test(text)) return yield* lookUp(request);
    const material = REWORKS_LAST_REPLY.test(fold(text)) && window.at(-1)?.reply;
    const prompt = [others.length > 0 ? text : message, material && `"""\n${material}\n"""`]
      .filter(Boolean)
      .join("\n\n");
    const written = yield* attempt(llmInference, { prompt });
    if (!written.ok) return miss(explain(written.reason, language));
    return answer(written.output.text, { ifUnproved: say(language, UNPROVED) });
  },
});

export const unknown = defineIntent({
  name: "unknown",
  description: "Cannot be understood, or asks for an action that no tool covers, such as sending or buying something.",
  specialist: general,
  risk: "low",
  incidental: true,
  examples: unknownExamples,
  *plan(request): Plan {
    const { text, topic, language, confidence } = request;
    const isSure = confidence >= SURE_OF_INTENT;
    const otherwise = sentences(say(language, UNHELPED[isSure ? topic : "unclear"]), abilities(request));
    if (isSure || text.split(" ").length < MIN_WORDS) return orImportedTools(request, miss(otherwise));
    return isQuestion(text) ? orImportedTools(request, yield* lookUp(request)) : improvise(otherwise);
  },
});
