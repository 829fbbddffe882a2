import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import OpenAI from "openai";
import type { ChatCompletionCreateParamsNonStreaming } from "openai/resources";
import { freePort } from "../../cli/start/ports.ts";

export type Body = Omit<ChatCompletionCreateParamsNonStreaming, "model"> & Record<string, unknown>;

export type Timed = { ms: number; text: string; reply: OpenAI.ChatCompletion; tokens: number };

const START_TIMEOUT_MS = 300_000;

/** A server under test: one that the benchmark runs, or one at a URL. */
export class Server {
  readonly #command: ((port: number) => string[]) | undefined;
  #client: OpenAI;
  #child: ChildProcess | undefined;
  #model = "default";

  private constructor(baseURL: string, command?: (port: number) => string[]) {
    this.#command = command;
    this.#client = new OpenAI({
      baseURL,
      apiKey: (command ? undefined : process.env.PEER_API_KEY) ?? "none",
      maxRetries: 0,
      // llama-server drops a connection that has been idle for 5 s, which can be just as its next turn begins.
      defaultHeaders: { Connection: "close" },
    });
  }

  static async at(url: string): Promise<Server> {
    const server = new Server(url);
    server.#model = process.env.PEER_MODEL ?? (await server.#client.models.list()).data[0]?.id ?? "default";
    return server;
  }

  static async run(command: (port: number) => string[], model: string): Promise<Server> {
    const server = new Server("http://127.0.0.1/v1", command);
    server.#model = model;
    await server.restart();
    return server;
  }

  get url(): string {
    return this.#client.baseURL;
  }

  get isOurs(): boolean {
    return this.#command !== undefined;
  }

  async restart(): Promise<void> {
    await this.stop();
    const port = await freePort();
    const [program = "", ...args] = this.#command?.(port) ?? [];
    const child = spawn(program, args, {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...process.env, NODE_API_KEY: "" },
    });
    let complaint = "";
    child.on("error", (error) => child.stderr.emit("data", error.message));
    child.stderr.on("data", (chunk) => {
      complaint = (complaint + chunk).slice(-2000);
    });
    this.#child = child;
    this.#client = this.#client.withOptions({ baseURL: `http://127.0.0.1:${port}/v1` });
    for (
      const deadline = Date.now() + START_TIMEOUT_MS;
      child.exitCode === null && Date.now() < deadline;
      await sleep(100)
    ) {
      if ((await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined))?.ok) return;
    }
    await this.stop();
    throw new Error(`${program} did not start.\n${complaint}`);
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (child?.exitCode === null && child.signalCode === null && child.kill()) await once(child, "exit");
  }

  async chat(body: Body): Promise<Timed> {
    const start = performance.now();
    const reply = await this.#client.chat.completions.create({ temperature: 0, ...body, model: this.#model });
    const text = reply.choices[0]?.message.content ?? "";
    return { ms: performance.now() - start, text, reply, tokens: reply.usage?.completion_tokens ?? 0 };
  }

  async stream(body: Body): Promise<Timed> {
    const start = performance.now();
    const request = {
      temperature: 0,
      ...body,
      model: this.#model,
      stream: true,
      stream_options: { include_usage: true },
    } as const;
    const reply = await this.#client.chat.completions.stream(request).finalChatCompletion();
    const text = reply.choices[0]?.message.content ?? "";
    return { ms: performance.now() - start, text, reply, tokens: reply.usage?.completion_tokens ?? 0 };
  }

  async embed(input: string[]): Promise<{ ms: number; vectors: number[][] }> {
    const start = performance.now();
    const { data } = await this.#client.embeddings.create({ model: this.#model, input });
    return { ms: performance.now() - start, vectors: data.map(({ embedding }) => embedding) };
  }

  /** Resident megabytes of the process and its children, added up, so a page that they share counts twice. */
  megabytes(): number {
    const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" });
    const rows = table.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
    const under = (root: number | undefined): number =>
      rows.reduce((sum, [pid, parent, size = 0]) => sum + (pid === root ? size : parent === root ? under(pid) : 0), 0);
    return (under(this.#child?.pid) * 1024) / 1e6;
  }
}
