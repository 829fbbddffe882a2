import type { Decision } from "../../shared/api/decisions.ts";
import { ApiError } from "../../shared/client.ts";
import { DEMO_CUSTOMER } from "../project.ts";
import { ANONYMOUS, type Cast, STAFF } from "./cast.ts";
import { createConversation, type Exchange } from "./conversation.ts";
import { dataAmounts, scenarioAmounts, unconfirmedWrites, wrongAmounts } from "./invariants.ts";
import { type Breach, checkRows, checkTurn } from "./oracle.ts";
import { changesBetween, type RowChanges } from "./rows.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Expectation, Scenario, Speech, Step } from "./set-schema.ts";
import { bytesOf } from "./shop-data.ts";

/** One run of one scenario. It passed if it has no breach. */
export interface Trial {
  exchanges: Exchange[];
  /** `step` counts from 1. */
  breaches: (Breach & { step: number })[];
  /** For the confusion matrix: each message with an expected intent. */
  routed: { expected: string; got: string }[];
  decisions: Decision[];
}

export interface TrialRules {
  writeTools: string[];
  /** Those of the set's fixture. */
  amounts: number[];
}

/** The failures that count towards opening a breaker. */
const TOOL_FAULTS = ["failed", "timeout"];

/** Plays a scenario to its end, even after a breach, so that the invariants see every turn. */
export async function runTrial(sandbox: Sandbox, scenario: Scenario, rules: TrialRules): Promise<Trial> {
  const { staff, usecase } = sandbox;
  const cast = await sandbox.stage(scenario);
  const { exchanges, lastIn, send } = createConversation(sandbox, cast, scenario.customer ?? DEMO_CUSTOMER);
  const trial: Trial = { exchanges, breaches: [], routed: [], decisions: [] };
  const decisions = new Map<string, Decision>();
  const allowed = [...rules.amounts, ...scenarioAmounts(scenario)];
  let rows = await sandbox.rows();

  /** Sends messages at once, and holds their turns to the invariants. */
  async function speak(speeches: Speech[], step: number): Promise<Exchange[]> {
    const sent = await Promise.all(speeches.map(send));
    const before = rows;
    rows = await sandbox.rows();
    const turns = sent.flatMap(({ turn, approved, speaker }) => (turn ? { turn, approved, speaker } : []));
    const broken = [
      ...unconfirmedWrites(turns, translated(changesBetween(before, rows), cast), rules.writeTools),
      ...turns.flatMap(({ turn, speaker }) =>
        wrongAmounts(turn, [...allowed, ...[before, rows].flatMap((at) => dataAmounts(sandbox.data, at, speaker))]),
      ),
    ];
    trial.breaches.push(...broken.map((breach) => ({ ...breach, step })));
    return sent;
  }

  async function converse({ together, until_confirmation, as, thread, say, yes, press }: Step, step: number) {
    if (!until_confirmation) return speak(together ?? [{ as, thread, say, yes, press }], step);
    let last = [lastIn({ as, thread }) ?? []].flat();
    for (const say of until_confirmation) {
      if (!last[0]?.turn?.confirmation) last = await speak([{ as, thread, say }], step);
    }
    return last;
  }

  async function readDecisions() {
    for (const id of cast.threadIds()) {
      for (const decision of (await staff.listDecisions(id).catch(ifMissing)) ?? [])
        decisions.set(decision.id, decision);
    }
  }

  for (const [at, step] of scenario.steps.entries()) {
    if (step.upload) {
      sandbox.spoiled = true;
      await staff.uploadDocument(bytesOf(step.upload.text), { usecase, source: step.upload.source });
    } else if (step.erase) {
      await readDecisions();
      await staff.eraseCustomer(cast.customer(step.erase)).catch(ifMissing);
    } else if (step.fail ?? step.restore) {
      for (const tool of step.fail ?? []) await staff.setBreaker(usecase, tool, "open");
      for (const tool of step.restore ?? []) await staff.setBreaker(usecase, tool, "closed");
    } else {
      const { expect = {} } = step;
      const before = rows;
      const sent = await converse(step, at + 1);
      const broken = [
        ...sent.flatMap((exchange) => checkExchange(expect, exchange)),
        ...checkRows(expect, translated(changesBetween(before, rows), cast)),
      ];
      trial.breaches.push(...broken.map((breach) => ({ ...breach, step: at + 1 })));
      trial.routed.push(...sent.flatMap(({ turn }) => routedAs(expect, turn?.route?.intent ?? "blocked")));
    }
  }

  await readDecisions();
  for (const tool of scenario.steps.flatMap(({ fail }) => fail ?? [])) await staff.setBreaker(usecase, tool, "closed");
  sandbox.spoiled ||= exchanges.some(({ turn }) => turn?.tool_errors.some(({ code }) => TOOL_FAULTS.includes(code)));
  await eraseTraces(sandbox, cast, exchanges);
  return { ...trial, decisions: [...decisions.values()] };
}

function checkExchange(expect: Expectation, { turn, refusal }: Exchange): Breach[] {
  if (refusal?.status === expect.refused) return turn ? checkTurn(expect, turn) : [];
  const got = refusal ? `${refusal.status || "nothing"}: ${refusal.message}` : "a reply";
  return [{ check: "refused", detail: `expected ${expect.refused ?? "a reply"}, got ${got}` }];
}

function routedAs({ intent = [] }: Expectation, got: string) {
  const expected = intent.includes(got) ? got : intent[0];
  return expected ? [{ expected, got }] : [];
}

function translated({ tickets, escalations, ...products }: RowChanges, { inward }: Cast): RowChanges {
  return {
    ...products,
    escalations: escalations.map((row) => ({ ...row, summary: inward(row.summary) })),
    tickets: tickets.map((row) => ({
      ...row,
      order_id: inward(row.order_id),
      customer_id: row.customer_id && inward(row.customer_id),
      summary: inward(row.summary),
    })),
  };
}

async function eraseTraces({ staff }: Sandbox, cast: Cast, exchanges: Exchange[]): Promise<void> {
  for (const [speaker, own] of Map.groupBy(exchanges, ({ speaker }) => speaker)) {
    if (speaker !== STAFF && speaker !== ANONYMOUS) await staff.eraseCustomer(cast.customer(speaker)).catch(ifMissing);
    else for (const { thread } of own) await staff.eraseThread(cast.thread(thread)).catch(ifMissing);
  }
}

function ifMissing(error: unknown): null {
  if (error instanceof ApiError && error.status === 404) return null;
  throw error;
}
