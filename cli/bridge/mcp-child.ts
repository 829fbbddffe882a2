import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { parseEnv } from "node:util";
import { Client, ProtocolError } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { StdioServer } from "../../shared/mcp-file.ts";
import { expandEach, expandVariables } from "../../shared/mcp-variables.ts";
import { keepRunning } from "../keep-running.ts";
import { PROJECT_ROOT } from "../project.ts";
import { messageOf, printable, warn } from "../terminal.ts";

/** `npx` may have to download the server first. */
const START_MS = 120_000;
/** Less than a parent that has been killed leaves this process. */
const GRACE_MS = 1500;

/** The SDK adds PATH, HOME and a few like them. Nothing else of this process's environment reaches the child. */
function launchOf(server: StdioServer, environment: object) {
  const variables = { workspaceFolder: PROJECT_ROOT, userHome: homedir(), ...environment };
  const expand = (text: string) => expandVariables(text, variables);
  const pathOf = (text: string) => resolve(PROJECT_ROOT, expand(text));
  const cwd = pathOf(server.cwd ?? ".");
  if (!existsSync(cwd)) throw new Error(`Its cwd, ${cwd}, does not exist.`);
  const fromFile = server.envFile ? parseEnv(readFileSync(pathOf(server.envFile), "utf8")) : {};
  const env = Object.fromEntries(Object.entries(fromFile).map(([name, value = ""]) => [name, value]));
  Object.assign(env, expandEach(server.env, variables));
  return { command: expand(server.command), args: server.args.map(expand), env, cwd };
}

/** Asks the process to end, and kills it if it does not. */
async function end(transport: StdioClientTransport): Promise<void> {
  const { pid } = transport;
  const isGone = await Promise.race([transport.close().then(() => true), sleep(GRACE_MS, false, { ref: false })]);
  try {
    if (pid && !isGone) process.kill(pid, "SIGKILL");
  } catch {
    // It ended just then.
  }
}

/** Keeps one stdio server running until `stop`. `variables` fill its `${NAME}`s. */
export function runChild(server: StdioServer, variables: object) {
  const stopping = new AbortController();
  const stopped = new Promise((resolve) => stopping.signal.addEventListener("abort", resolve));
  let current: Promise<Client | null> = Promise.resolve(null);
  // Negotiating starts the server twice, and stalls on an older one that ignores what it does not know.
  let mode: "legacy" | "auto" = "legacy";

  async function live(started: (client: Client | null) => void): Promise<string> {
    const transport = new StdioClientTransport({ ...launchOf(server, variables), stderr: "pipe" });
    if (transport.stderr instanceof Readable)
      createInterface(transport.stderr).on("line", (line) => console.error(`[${server.name}] ${printable(line)}`));
    const client = new Client(
      { name: "porch-bridge", version: "1" },
      { versionNegotiation: { mode }, inputRequired: { autoFulfill: false } },
    );
    const closed = new Promise<void>((resolve) => {
      client.onclose = resolve;
    });
    try {
      await Promise.race([client.connect(transport, { timeout: START_MS, signal: stopping.signal }), stopped]);
      started(client);
      await Promise.race([closed, stopped]);
      return "Its process ended.";
    } catch (error) {
      if (error instanceof ProtocolError) mode = "auto";
      throw error;
    } finally {
      current = Promise.resolve(null);
      await end(transport);
    }
  }

  const running = keepRunning(
    () => {
      const start = Promise.withResolvers<Client | null>();
      current = start.promise;
      return live(start.resolve)
        .catch(messageOf)
        .finally(() => start.resolve(null));
    },
    (why, seconds) => warn(`The MCP server ${server.name} is down, and is started again in ${seconds} s. ${why}`),
    stopping.signal,
  );

  return {
    /** Its client once it has started, or null while it is down. */
    client: () => current,
    async stop() {
      stopping.abort();
      await running;
    },
  };
}

export type McpChild = ReturnType<typeof runChild>;
