import { Name } from "../../shared/api/fields.ts";
import { createGate, type GatedReply } from "../guards/gate/gate.ts";
import { InputError } from "../input-error.ts";
import type { Phrase } from "../locales/locale.ts";
import { buildProbes, type Probe } from "../models/probes.ts";
import { isWrite } from "../tools/tool.ts";
import { type Classifier, createClassifier } from "./routing/classifier.ts";
import type { Intent, Usecase } from "./usecase.ts";

/** Fitting takes time that grows with the cube of this. */
const MAX_EXAMPLES = 2500;

function load(usecase: Usecase) {
  const { name, locale, intents, roles } = usecase;
  const wrong = (problem: string) => new Error(`The use-case "${name}" is not valid. ${problem}`);

  function intent(wanted: string): Intent {
    const found = intents.find((intent) => intent.name === wanted);
    if (!found) throw wrong(`It has no intent "${wanted}", only ${intents.map((intent) => intent.name).join(", ")}.`);
    return found;
  }

  const gate = createGate(usecase.policy, locale.gate);
  /** Puts a fixed phrase through the gate, like any other reply. */
  function approve(text: string): GatedReply {
    const verdict = gate.check({ text, author: "template", facts: [], passages: [] });
    if (!verdict.approved) throw wrong(`Its policy rejects the phrase "${text}": ${verdict.rules_fired.join(", ")}.`);
    return verdict.reply;
  }

  const examples = intents.flatMap((intent) =>
    Object.entries(intent.examples).flatMap(([topic, texts]) =>
      texts.map((text) => ({ intent: intent.name, topic, text })),
    ),
  );
  if (!Name.safeParse(name).success) throw wrong("Its name must be letters, digits, dashes or underscores.");
  if (examples.length > MAX_EXAMPLES)
    throw wrong(`It has ${examples.length} examples, and ${MAX_EXAMPLES} is the most.`);
  for (const role of Object.values(roles)) intent(role);
  for (const text of Object.values(locale.phrases)) approve(text);

  let classifier: Classifier | undefined;
  return {
    ...usecase,
    gate,
    phrase: (key: Phrase) => approve(locale.phrases[key]),
    examples,
    intent,
    tools: new Map(intents.flatMap(({ specialist }) => specialist.tools.map((tool) => [tool.name, tool] as const))),
    permitted: (name: string) => intent(name).specialist.tools.map((tool) => tool.name),
    mayWrite: (name: string) => intent(name).specialist.tools.some(isWrite),
    /** Built on first use, to keep it out of the Worker's start-up time. */
    get classifier(): Classifier {
      classifier ??= createClassifier(examples, usecase.synonyms);
      return classifier;
    },
  };
}

/** A use-case that has been checked, with what the core derives from it. */
export type LoadedUsecase = ReturnType<typeof load>;

/** Checks the use-cases, and finds them by name. */
export function createRegistry(usecases: Usecase[]) {
  const all = usecases.map(load);
  if (all.length === 0) throw new Error("createWorker needs at least one use-case.");
  let probes: Probe[] | undefined;
  return {
    all,
    /** With no name, the first one wired. */
    get(name?: string | null): LoadedUsecase {
      const found = all.find((usecase) => usecase.name === (name ?? usecase.name));
      if (!found) throw new InputError(`usecase: must be one of ${all.map(({ name }) => name).join(", ")}`);
      return found;
    },
    probes(): Probe[] {
      probes ??= all.flatMap(({ locale, probes }) => buildProbes(locale.tag, locale.probes, probes ?? {}));
      return probes;
    },
  };
}

export type Registry = ReturnType<typeof createRegistry>;
