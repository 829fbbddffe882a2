import type { Tool } from "../../tools/tool.ts";
import { type Move, miss } from "../moves.ts";
import { isSameCall, replay } from "../plans.ts";
import type { Services } from "../services.ts";
import type { Change, State, TurnState } from "../state.ts";

/** Takes each request's authored plan as far as the evidence goes: to more steps, or to what the agent will say. */
export function plan({ turn, memory }: State, { usecase, speaker, settings }: Services): Change {
  const { evidence, message } = turn;
  const steps: TurnState["steps"] = [];
  const moves: Move[] = [];
  let { focus } = memory.dialogue;

  for (const [index, { route, topic, text, earlier = null, adds = null }] of turn.requests.entries()) {
    const intent = usecase.intent(route.intent);
    const { confidence } = route;
    const request = {
      topic,
      text,
      earlier,
      adds,
      confidence,
      focus,
      message: message.text,
      window: memory.window,
      language: usecase.locale.language,
      speaker,
      now: message.receivedAt,
      timeZone: settings.TIME_ZONE,
      offers: (tool: Tool) => tool.available?.(settings) ?? true,
    };
    const progress = replay(intent.plan(request), evidence);
    const spent = evidence.filter((step) => step.request === index).length;

    if (progress.kind === "needs" && spent + progress.calls.length <= (intent.specialist.budget?.toolCalls ?? 8)) {
      for (const call of progress.calls) {
        const id = `E${evidence.length + steps.length + 1}`;
        if (!steps.some((step) => isSameCall(step, call)))
          steps.push({ ...call, id, request: index, intent: intent.name });
      }
      // A later request may say "it" of what this one is about to find.
      return { steps };
    }
    const move =
      progress.kind === "done"
        ? progress.move.kind === "improvise"
          ? miss(progress.move.text)
          : progress.move
        : miss(usecase.locale.phrases.toolDown, { offerPerson: true });
    focus = { ...focus, ...move.focus };
    moves.push(move);
  }
  return { steps, moves };
}
