import { parseSettings } from "../../shared/settings.ts";
import type { TenantDb } from "../db/database.ts";
import { type NewEscalation, threadEscalations } from "../db/escalations.ts";
import { customerTickets } from "../db/tickets.ts";
import type { Env } from "../env.ts";
import { openKnowledge } from "../knowledge/knowledge.ts";
import { memoize, openEmbedder } from "../models/embeddings.ts";
import { openLadder } from "../models/ladder.ts";
import { customerOrders } from "../records/stored-orders.ts";
import { openBreaker } from "../resilience/breaker.ts";
import type { ThreadIdentity } from "../thread-identity.ts";
import { createExecutor } from "../tools/executor.ts";
import type { Ledger } from "../tools/ledger.ts";
import type { TurnEvent } from "./events.ts";
import type { LoadedUsecase } from "./registry.ts";
import { openGuesser } from "./routing/guesser.ts";

/** Where a turn runs. */
export interface Setting {
  env: Env;
  scope: TenantDb;
  owner: ThreadIdentity;
  usecase: LoadedUsecase;
  ledger: Ledger;
}

/** All that the graph's nodes may use in one turn. */
export function openServices({ env, scope, owner, usecase, ledger }: Setting) {
  const events: TurnEvent[] = [];
  const emit = (event: TurnEvent) => void events.push(event);
  const onDown = () => emit({ type: "degraded" });
  const embed = memoize(openEmbedder(env), onDown);
  /** What the core itself needs staff to see. It is stored with the turn. */
  const alarms: NewEscalation[] = [];

  const executor = createExecutor({
    tools: usecase.tools,
    ports: {
      orders: customerOrders(scope, usecase.name, owner.customerId),
      tickets: customerTickets(scope, owner),
      escalations: threadEscalations(scope, owner),
      knowledge: openKnowledge({ scope, usecase: usecase.name, embed, language: usecase.locale.search }),
    },
    ledger,
    breakerFor: (tool) => openBreaker(env.BREAKERS, `tool ${scope.tenant} ${usecase.name} ${tool}`),
    confirmationMs: 1000 * parseSettings(env).CONFIRMATION_TTL_SECONDS,
    onCall: (call) => emit({ type: "tool", ...call }),
  });

  return {
    usecase,
    ledger,
    executor,
    events,
    emit,
    alarms,
    guess: openGuesser(env, usecase, embed),
    ask: openLadder(env, usecase.locale.tag, { onAnswer: (call) => emit({ type: "model", ...call }), onDown }),
  };
}

export type Services = ReturnType<typeof openServices>;
