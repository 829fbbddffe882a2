import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { SETTING_NAMES } from "../../shared/settings.ts";
import { type PorchProcess, spawnPorch } from "./porch.ts";
import { processesIn } from "./processes.ts";

export const SMALL_MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";

export interface StackOptions {
  /** More arguments for `porch start`. They win over the stack's own. */
  args?: string[];
  /** Settings and other variables. */
  env?: NodeJS.ProcessEnv;
  /** An earlier stack's, to restart on its data. */
  stateDir?: string;
  /** `null` names no model, which leaves the choice to `porch start`. */
  model?: string | null;
  throughNpm?: boolean;
}

export interface Stack extends PorchProcess {
  url: string;
  /** The admin key. */
  key: string;
  nodeUrl: string;
  stateDir: string;
  /** Ctrl-C. The state folder stays until the test file ends. */
  stop(): Promise<void>;
  /** SIGKILL to every process, as a power cut would. */
  kill(): Promise<void>;
  /** Kills the inference node alone. */
  stopNode(): Promise<void>;
}

const secret = () => randomBytes(24).toString("hex");
/** One set for a test file, so that keys and tokens outlive a restart as they do with `.dev.vars`. */
const secrets = { ADMIN_API_KEY: secret(), JWT_SECRET: secret(), NODE_API_KEY: secret() };

const started: PorchProcess[] = [];
const folders: string[] = [];

// Importing this file is enough to leave nothing behind, whatever a test did.
afterAll(async () => {
  await Promise.all(started.map((porch) => signalGroup(porch, "SIGINT")));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** Runs the real `porch start` on free ports, and settles once it has printed that it is ready. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const stack = await spawnStack(options);
  await stack.waitFor(/Porch is ready at[\s\S]*-- chat/);
  return stack;
}

/** As `startStack`, without waiting: for a start that should fail. */
export async function spawnStack(options: StackOptions = {}): Promise<Stack> {
  const { args = [], stateDir = temporaryFolder(), model = SMALL_MODEL, throughNpm } = options;
  const [port, nodePort] = await freePorts(2);
  // Every setting is overridden, so the checkout's own .dev.vars is neither used nor written.
  const env = { ...Object.fromEntries(SETTING_NAMES.map((name) => [name, ""])), ...secrets, ...options.env };
  const own = ["--port", String(port), "--node-port", String(nodePort), "--state-dir", stateDir];
  // llama.cpp's threads spin while they wait for one another, so with more than one a busy machine makes it crawl.
  own.push("--threads", "1");
  if (model !== null && !args.includes("--no-node")) own.push("--model", model);
  const porch = spawnPorch(["start", ...own, ...args], { env, throughNpm });
  started.push(porch);
  return {
    ...porch,
    url: `http://127.0.0.1:${port}`,
    key: env.ADMIN_API_KEY,
    nodeUrl: `http://127.0.0.1:${nodePort}`,
    stateDir,
    stop: () => signalGroup(porch, "SIGINT"),
    kill: () => signalGroup(porch, "SIGKILL"),
    async stopNode() {
      const node = processesIn(porch.pid).find(({ command }) => command.includes("main.ts node "));
      if (!node) throw new Error(`No inference node is running:\n${porch.output()}`);
      process.kill(node.pid, "SIGKILL");
      await porch.waitFor(/The inference node stopped/);
    },
  };
}

/** A new folder that is deleted after the test file. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "porch-e2e-"));
  folders.push(folder);
  return folder;
}

/** Ports that were free a moment ago, all different. */
export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

async function signalGroup(porch: PorchProcess, signal: NodeJS.Signals): Promise<void> {
  if (processesIn(porch.pid).length > 0) process.kill(-porch.pid, signal);
  await porch.result;
}
