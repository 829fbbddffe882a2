import { createInterface } from "node:readline";
import { createClient } from "redis";
import { vi } from "vitest";
import { afterFile, gate, type Peer, runPeer, startPeer } from "./peers.ts";
import { freePorts, temporaryFolder } from "./stack.ts";

export const PATIENTLY = { timeout: 90_000, interval: 25 };
export const REDIS_PASSWORD = "open/sesame@9";

export interface Answer {
  id: unknown;
  ok: boolean;
  result?: unknown;
  error?: { code: string; message: string };
}

/** A real broker, as a producer and consumer see it. It is made stopped. */
export interface Broker {
  /** What tells a bridge where it is. */
  flags: string[];
  start(): Promise<void>;
  /** It loses all that it held. */
  stop(): Promise<unknown>;
  send(...messages: string[]): Promise<unknown>;
  /** Every answer since it started, as sent. */
  received(): Promise<{ key?: string; text: string }[]>;
}

export const answersOf = async (broker: Broker): Promise<Answer[]> =>
  (await broker.received()).map(({ text }) => JSON.parse(text));

/** Waits until an id has been answered `count` times. */
export function answersTo(broker: Broker, id: unknown, count = 1): Promise<Answer[]> {
  return vi.waitUntil(async () => {
    const answers = (await answersOf(broker)).filter((answer) => answer.id === id);
    return answers.length >= count && answers;
  }, PATIENTLY);
}

export async function redisServer() {
  const door = await gate();
  const url = `redis://:${encodeURIComponent(REDIS_PASSWORD)}@${door.address}`;
  let server: Peer;
  const start = async () => {
    const [port] = await freePorts(1);
    const options = { port, bind: "127.0.0.1", save: "", dir: temporaryFolder(), requirepass: REDIS_PASSWORD };
    const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    server = startPeer("redis-server", args);
    await server.line(/Ready to accept connections/);
    door.open(port);
  };
  const stop = () => {
    door.shut();
    return server.kill();
  };
  const connect = async () => {
    const client = createClient({ url, socket: { reconnectStrategy: false } }).on("error", () => {});
    afterFile(() => client.isOpen && client.destroy());
    return client.connect();
  };
  return { url, flags: ["--redis", url], start, stop, connect };
}

export async function redisChannel(): Promise<Broker> {
  const server = await redisServer();
  let client;
  let received: { text: string }[];
  return {
    ...server,
    async start() {
      await server.start();
      client = await server.connect();
      received = [];
      await (await server.connect()).subscribe("tool-results", (text) => received.push({ text }));
    },
    async send(...messages) {
      await vi.waitUntil(async () => (await client.pubSubNumSub("tool-requests"))["tool-requests"] > 0, PATIENTLY);
      for (const message of messages) await client.publish("tool-requests", message);
    },
    received: async () => received,
  };
}

export async function redisStream(): Promise<Broker> {
  const server = await redisServer();
  let client;
  return {
    ...server,
    async start() {
      await server.start();
      client = await server.connect();
    },
    send: (...messages) => Promise.all(messages.map((data) => client.xAdd("tool-requests", "*", { data }))),
    received: async () =>
      (await client.xRange("tool-results", "-", "+")).map(({ message }) => ({ text: message.data })),
  };
}

/** librdkafka's mock cluster, inside the `kcat` that reads the results. Its port is random, so a gate leads to it. */
export async function kafka(): Promise<Broker> {
  const bootstrap = await gate();
  let cluster: Peer;
  let received: { key: string; text: string }[];
  return {
    flags: ["--kafka", bootstrap.address],
    async start() {
      const mock = ["-X", "test.mock.num.brokers=1", "-X", "fetch.wait.max.ms=20", "-b", bootstrap.address];
      cluster = startPeer("kcat", [...mock, "-C", "-t", "tool-results", "-o", "beginning", "-J", "-u"]);
      received = [];
      createInterface({ input: cluster.child.stdout }).on("line", (line) => {
        const { key, payload } = JSON.parse(line);
        received.push({ key, text: payload });
      });
      bootstrap.open((await cluster.line(/replaced with 127\.0\.0\.1:(\d+)/))[1]);
    },
    stop() {
      bootstrap.shut();
      return cluster.kill();
    },
    async send(...messages) {
      // One partition, where a slow call is most in the way.
      const args = ["-P", "-b", bootstrap.address, "-t", "tool-requests", "-p", "1"];
      const { failed, stderr } = await runPeer("kcat", args, messages.join("\n"));
      if (failed) throw new Error(stderr);
    },
    received: async () => received,
  };
}
