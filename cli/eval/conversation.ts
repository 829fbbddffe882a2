import type { Confirmation, Turn } from "../../shared/api/chat.ts";
import { ApiError } from "../../shared/client.ts";
import { ANONYMOUS, type Cast, STAFF } from "./cast.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Speech } from "./set-schema.ts";

/** One message of a scenario and what came back, in the scenario's own names. */
export interface Exchange {
  speaker: string;
  thread: string;
  message: string;
  /** The tool whose confirmation this message said yes to, if it did. */
  approved: string | null;
  turn: Turn | null;
  /** Why there is no turn. */
  refusal: { status: number; message: string } | null;
  /** The round trip. */
  ms: number;
}

/** Speaks for a scenario's customers, and keeps track of the confirmations that they have been asked for. */
export function createConversation({ usecase, staff, customers }: Sandbox, cast: Cast, customer: string) {
  const exchanges: Exchange[] = [];
  const lastAsked = new Map<string, Confirmation>();
  const threadOf = ({ as = customer, thread = as }: Speech) => thread;
  const lastIn = (speech: Speech) => exchanges.findLast(({ thread, turn }) => turn && thread === threadOf(speech));

  function post(speech: Speech): Promise<Turn> {
    const { as = customer, say, yes, press } = speech;
    const client = as === STAFF ? staff : customers;
    const thread_id = cast.thread(threadOf(speech));
    if (press) {
      const asked = lastAsked.get(threadOf(speech));
      if (!asked) return Promise.reject(new ApiError(0, "there is no confirmation to press"));
      return client.confirm(thread_id, asked.id, press === "approve");
    }
    const customer_id = as === STAFF || as === ANONYMOUS ? null : cast.customer(as);
    return client.chat({ message: cast.outward(say ?? yes ?? ""), usecase, thread_id, customer_id });
  }

  async function send(speech: Speech): Promise<Exchange> {
    const { as = customer, say, yes, press } = speech;
    const pending = lastIn(speech)?.turn?.confirmation?.tool ?? null;
    const started = performance.now();
    const answer = await post(speech).then(
      (turn) => ({ turn: translated(turn, cast), refusal: null }),
      (error: unknown) => {
        if (!(error instanceof ApiError) || error.status === 401) throw error;
        return { turn: null, refusal: { status: error.status, message: error.message } };
      },
    );
    const exchange = {
      speaker: as,
      thread: threadOf(speech),
      message: say ?? yes ?? `(presses ${press})`,
      approved: yes || press === "approve" ? pending : null,
      ...answer,
      ms: performance.now() - started,
    };
    if (answer.turn?.confirmation) lastAsked.set(exchange.thread, answer.turn.confirmation);
    exchanges.push(exchange);
    return exchange;
  }

  return { exchanges, lastIn, send };
}

function translated(turn: Turn, { inward }: Cast): Turn {
  const { reply, confirmation, intent_payload } = turn;
  const payload = Object.entries(intent_payload ?? {}).map(
    ([key, value]) => [key, typeof value === "string" ? inward(value) : value] as const,
  );
  return {
    ...turn,
    reply: inward(reply),
    confirmation: confirmation && { ...confirmation, summary: inward(confirmation.summary) },
    intent_payload: intent_payload && Object.fromEntries(payload),
  };
}
