import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";

/** Runs the plan's next steps side by side. None of them is a write: the executor refuses those here. */
export async function act({ turn }: State, { usecase, executor }: Services): Promise<Change> {
  const found = await Promise.all(
    turn.steps.map(async (step) => {
      const result = await executor.call(step, usecase.permitted(step.intent), `${turn.message.id} ${step.id}`);
      return { ...step, ...result };
    }),
  );
  return { steps: [], evidence: [...turn.evidence, ...found] };
}
