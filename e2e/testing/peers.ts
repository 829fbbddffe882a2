import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { afterAll } from "vitest";
import { type PorchProcess, ROOT, spawnPorch } from "./porch.ts";

const cleanups: (() => unknown)[] = [];
afterAll(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

/** Has something undone after the test file, in reverse order. */
export const afterFile = (cleanup: () => unknown) => void cleanups.push(cleanup);

export interface Peer {
  child: ChildProcessWithoutNullStreams;
  /** The first line on either stream that matches. */
  line(pattern: RegExp): Promise<RegExpExecArray>;
  kill(): Promise<unknown>;
}

/** Runs a program until it is killed, or the test file ends. */
export function startPeer(program: string, args: string[]): Peer {
  const child = spawn(program, args);
  const closed = once(child, "close");
  const kill = () => (child.kill("SIGKILL") ? closed : Promise.resolve());
  afterFile(kill);
  const line = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((found, fail) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on("line", (text) => pattern.test(text) && found(pattern.exec(text)));
      }
      closed.then(() => fail(new Error(`${program} ended before printing ${pattern}.`)));
    });
  return { child, line, kill };
}

/** Runs a program to its end. */
export function runPeer(program: string, args: string[], input: string | Buffer = "") {
  return new Promise<{ failed: boolean; stdout: string; stderr: string }>((done) => {
    const child = execFile(program, args, { cwd: ROOT, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      done({ failed: error !== null, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

export function spawnBridge(args: string[], env: NodeJS.ProcessEnv = {}): PorchProcess {
  const bridge = spawnPorch(["bridge", ...args], { env });
  afterFile(() => bridge.child.kill("SIGKILL"));
  return bridge;
}

export async function startBridge(args: string[], env?: NodeJS.ProcessEnv): Promise<PorchProcess> {
  const bridge = spawnBridge(args, env);
  await bridge.waitFor(/The bridge is ready/);
  return bridge;
}

/** A loopback port that leads to another, or hangs up: a server that comes and goes. It starts shut. */
export async function gate() {
  const sockets = new Set<Socket>();
  let target: number | undefined;
  const server = createServer((near) => {
    if (target === undefined) return near.destroy();
    const far = connect(target, "127.0.0.1");
    for (const socket of [near, far]) {
      sockets.add(socket.on("error", () => {}));
      socket.on("close", () => [near.destroy(), far.destroy(), sockets.delete(socket)]);
    }
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const open = (port: number | string) => {
    target = Number(port);
  };
  const shut = () => {
    target = undefined;
    for (const socket of sockets) socket.destroy();
  };
  afterFile(() => [server.close(), shut()]);
  return { address: `127.0.0.1:${server.address().port}`, open, shut };
}
