import { setTimeout as sleep } from "node:timers/promises";
import type { JobStanding, ModelHealth } from "../../shared/api/health.ts";
import type { PorchClient } from "../../shared/client.ts";
import { printable } from "../terminal.ts";

/** For each job: what happens when a model has it, and what answers when none does. */
const JOBS: Record<string, { withModel: string; without: string }> = {
  route: {
    withModel: "it routes the messages that the labelled examples leave unsure",
    without: "messages are routed by the use-case's labelled examples",
  },
  compose: {
    withModel: "it writes replies, and the gate checks each one",
    without: "replies come from templates and quoted policy",
  },
};

const STANDINGS: Record<JobStanding, string> = {
  passed: "passed its probes",
  forced: "forced, without probes",
  failed: "failed its probes",
  pending: "being probed",
  off: "switched off",
};

/** Which jobs a model has, and what answers in its place for the others. */
export function describeJobs({ model, tier, jobs }: ModelHealth): string {
  const lines = Object.entries(jobs).map(([job, standing]) => {
    const effect = JOBS[job]?.[standing === "passed" || standing === "forced" ? "withModel" : "without"];
    return `  ${job}: ${STANDINGS[standing]}${effect ? `, so ${effect}` : ""}.`;
  });
  return printable([`Jobs of ${model} (tier ${tier}):`, ...lines].join("\n"));
}

/** Prints each model's jobs once its probes have settled. A model that is down may keep this waiting for good. */
export async function reportEarnedJobs(client: PorchClient): Promise<void> {
  const reported = new Set<string>();
  for (let round = 0; ; round++) {
    // The Worker is briefly away whenever its source is edited.
    const models = await client.health().then(
      (health) => health.models ?? [],
      () => undefined,
    );
    const waiting = models?.filter(({ jobs }) => Object.values(jobs).includes("pending"));
    for (const model of models ?? []) {
      const id = `${model.tier} ${model.url}`;
      if (waiting?.includes(model) || reported.has(id)) continue;
      reported.add(id);
      console.log(`${describeJobs(model)}\n`);
    }
    if (waiting?.length === 0) return;
    await sleep(Math.min(500 * (round + 1), 10_000));
  }
}
