import { answer, handOff } from "../moves.ts";
import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";
import { unknownOutcome } from "../trouble.ts";

/** Makes the write, if the ledger says that it was approved, and turns the result into a receipt. */
export async function commit({ turn: { consent }, memory }: State, services: Services): Promise<Change> {
  const { usecase, executor, ledger, emit, alarms } = services;
  if (consent.kind !== "approved") throw new Error("The graph was resumed without an approval.");
  const { write } = memory.dialogue;
  if (write) emit({ type: "route", route: write.route });

  const { phrases } = usecase.locale;
  const result = await executor.commit(consent.actionId);
  switch (result.kind) {
    case "done": {
      const { facts, ...receipt } = result.receipt;
      return { moves: [{ kind: "receipt", ...receipt }], facts };
    }
    case "rejected":
      return { moves: [answer(result.text, { echoes: result.echoes })] };
    case "refused":
      return { moves: [answer(result.text, { offerPerson: result.offerPerson })], facts: result.facts };
    case "changed":
      return { moves: [answer(phrases.changed)] };
    case "failed":
      return { moves: [answer(phrases.toolDown, { offerPerson: true })] };
    case "unknown":
      alarms.push(unknownOutcome(ledger.get(consent.actionId)));
      return { moves: [handOff(phrases.unknownOutcome, null)] };
  }
}
