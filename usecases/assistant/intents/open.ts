import { defineIntent, improvise } from "porch";
import { taskExamples, unknownExamples } from "../examples/open.ts";
import { general } from "../specialists.ts";
import { say } from "../wording.ts";

export const task = defineIntent({
  name: "task",
  description: "Needs several steps, where one step's result goes into the next, such as a search and then a sum.",
  specialist: general,
  risk: "low",
  examples: taskExamples,
  plan: ({ language }) =>
    improvise(
      say(language, {
        en: "That takes several steps, and I couldn't plan them. Ask me for each step in turn.",
        es: "Eso lleva varios pasos y no pude planearlos. Pídeme cada paso por separado.",
      }),
    ),
});

export const unknown = defineIntent<string>({ ...task, name: "unknown", incidental: true, examples: unknownExamples });
