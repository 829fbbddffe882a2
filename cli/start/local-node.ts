import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type LocalModel, pullDefaultModel, pullModel } from "../../inference-node/index.ts";
import { progressBar } from "../progress-bar.ts";
import { LOOPBACK, PROJECT_ROOT } from "../project.ts";
import { messageOf, shellWord, warn } from "../terminal.ts";
import type { Children } from "./children.ts";

const WITHOUT_A_MODEL = "Lookups, confirmations, quoted policy and hand-off still work, without a model.";

export interface NodeOptions {
  port: number;
  key: string | undefined;
  /** A chat model that the user named. */
  model: string | undefined;
}

export interface Models {
  chat: LocalModel;
  embedding: LocalModel;
}

export function nodeUrl(port: number): string {
  return `http://${LOOPBACK}:${port}`;
}

/** Fetches the node's models. Throws for one that the user named; without a default, says so and gives nothing. */
export async function fetchModels(named: string | undefined): Promise<Models | undefined> {
  const options = { onProgress: progressBar(), onNotice: console.error };
  const chosen = named === undefined ? undefined : await pullModel(named, options);
  try {
    const chat = chosen ?? (await pullDefaultModel("chat", options));
    return { chat, embedding: await pullDefaultModel("embedding", options) };
  } catch (error) {
    warn(`NO MODEL: starting degraded. ${messageOf(error)}\n${WITHOUT_A_MODEL} Start Porch again to retry.`);
    return undefined;
  }
}

/** Runs the inference node and settles, with whether it is up, once its models are loaded or it has given up. */
export async function serveNode(children: Children, models: Models, { port, key, model }: NodeOptions) {
  const args = [
    "node",
    "--port",
    String(port),
    "--model",
    models.chat.path,
    "--embedding-model",
    models.embedding.path,
  ];
  const child = children.spawn([join(PROJECT_ROOT, "cli", "main.ts"), ...args], { ...process.env, NODE_API_KEY: key });

  while (!(await isHealthy(port))) {
    const end = await Promise.race([child.ended, sleep(150, undefined)]);
    if (!end) continue;
    const problem = `The inference node could not load ${models.chat.name} (${end.how}). Its message is above.`;
    if (model !== undefined || children.stopping) throw new Error(problem);
    warn(`NO MODEL: starting degraded. ${problem}\n${WITHOUT_A_MODEL}`);
    return false;
  }
  child.ended.then(({ how }) => {
    if (children.stopping) return;
    warn(`The inference node stopped (${how}). The Worker keeps running, degraded. ${WITHOUT_A_MODEL}`);
    console.error(`To bring it back, restart Porch, or run: npm run -s porch -- ${args.map(shellWord).join(" ")}`);
  });
  return true;
}

async function isHealthy(port: number): Promise<boolean> {
  const response = await fetch(`${nodeUrl(port)}/health`, { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
  await response?.body?.cancel();
  return response?.ok ?? false;
}
