import type { Phrase } from "../../locales/locale.ts";
import type { ActionState } from "../../tools/ledger.ts";
import { isYes } from "../consent/answers.ts";
import { answer, type Move } from "../moves.ts";
import { certainRoute, isRequest, type Routed, routeMessage } from "../routing/router.ts";
import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";

const LATE_ANSWERS: Partial<Record<ActionState, Phrase>> = {
  done: "alreadyDone",
  expired: "expired",
  unknown: "unknownOutcome",
};

/** The reply to a yes or a no that has nothing to approve, or null if the message is a request. */
function replyToAnswer({ turn: { consent }, memory }: State, { usecase }: Services): Move | null {
  const { phrases } = usecase.locale;
  switch (consent.kind) {
    case "declined":
      return answer(phrases.declined);
    case "late":
      return answer(phrases[LATE_ANSWERS[consent.state] ?? "nothingWaiting"]);
    case "undecided":
      return { kind: "confirm", text: phrases.askAgain, actionId: consent.actionId };
    case "unrelated": {
      const { offered, asked } = memory.dialogue;
      if (consent.answer === "no" && offered) return answer(phrases.okay);
      return consent.answer === "yes" && !offered ? answer(phrases.nothingWaiting, { aside: asked }) : null;
    }
    default:
      return null;
  }
}

async function findRequests({ turn, memory }: State, services: Services): Promise<Routed[]> {
  const { usecase } = services;
  const { consent, message } = turn;
  const saidYes = consent.kind === "revived" || (consent.kind === "unrelated" && isYes(consent.answer));
  if (!(saidYes && memory.dialogue.offered))
    return routeMessage(services, message.text, memory, consent.kind === "withdrawn");
  const [topic = ""] = Object.keys(usecase.intent(usecase.roles.person).examples);
  return [{ route: certainRoute(usecase, usecase.roles.person), topic, text: message.text }];
}

/** A no with a reason, as against a no with another request. */
function isOnlyRefusal({ turn: { consent } }: State, requests: Routed[], { usecase }: Services): boolean {
  return (
    consent.kind === "withdrawn" &&
    consent.answer === "no_and_more" &&
    !requests.some(({ adds, route }) => (adds ? adds === "reference" : isRequest(usecase, route)))
  );
}

/** Decides what the customer wants, which fixes the tools that the rest of the turn may use. */
export async function route(state: State, services: Services): Promise<Change> {
  const { usecase, emit } = services;
  let { consent } = state.turn;
  const { write, offered } = state.memory.dialogue;
  if (consent.kind === "revived" && write && !offered) {
    emit({ type: "route", route: write.route });
    const proposal: Move = { kind: "propose", text: usecase.locale.phrases.askAfresh, call: consent.call };
    return { requests: [write], moves: [proposal] };
  }

  let move = replyToAnswer(state, services);
  if (!move) {
    const requests = await findRequests(state, services);
    if (!isOnlyRefusal(state, requests, services)) {
      for (const { route } of requests) emit({ type: "route", route });
      return { requests };
    }
    consent = { kind: "declined" };
    move = answer(usecase.locale.phrases.declined);
  }
  const ofWrite = consent.kind === "unrelated" ? null : write?.route;
  emit({ type: "route", route: ofWrite ?? certainRoute(usecase, usecase.roles.unclear) });
  return { consent, moves: [move] };
}
