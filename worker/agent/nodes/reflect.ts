import { readReflection, reflectPrompt } from "../../models/jobs/reflect.ts";
import { offeredTools, type Written, writePlan } from "../rewoo/planner.ts";
import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";

const MAX_NOTE_CHARACTERS = 300;

/** Looks back at a model's plan that failed or is risky, and may have one more written. Its note is never evidence. */
export async function reflect({ turn, memory }: State, services: Services): Promise<Change> {
  const { ask, allowance } = services;
  const { review, message } = turn;
  const request = review && turn.requests[review.request];
  const written = review && turn.written[review.request];
  if (!request || !written) throw new Error("There is no plan to reflect on.");

  const task = { tools: await offeredTools(request, services), message: request.text, steps: review.steps };
  const answer = await ask("plan", reflectPrompt(task), allowance.forModels(request.route));
  const { verdict = "accept", note = "" } = (answer && readReflection(answer)) ?? {};

  const reflections = written.reflections + 1;
  let next: Written = { ...written, reflections, verdict: verdict === "accept" ? verdict : "give_up" };
  if (verdict === "replan" && !written.isReplan) {
    const spent = turn.evidence.filter((step) => step.request === review.request);
    const failures = review.steps
      .filter(({ outcome }) => outcome !== "ok")
      .map(({ id, outcome }) => `${id}: ${outcome}`);
    const fresh = await writePlan(
      {
        request,
        memory,
        receivedAt: message.receivedAt,
        // A step that has already worked is not run again, so it is free.
        maxSteps: allowance.budgetOf(request.route.intent).toolCalls - spent.filter(({ ok }) => !ok).length,
        after: written.tier,
        retry: {
          plan: JSON.stringify({ steps: written.steps }),
          problems: [...failures, note.slice(0, MAX_NOTE_CHARACTERS)],
        },
      },
      services,
    );
    if (fresh?.steps.length && JSON.stringify(fresh.steps) !== JSON.stringify(written.steps))
      next = { ...fresh, isReplan: true, reflections };
  }
  return { review: null, written: { ...turn.written, [review.request]: next } };
}
