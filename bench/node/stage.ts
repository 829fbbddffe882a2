import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pullModel } from "../../inference-node/index.ts";
import { survey } from "../../inference-node/survey/survey.ts";
import { buildPeer } from "./build-peer.ts";
import { Server } from "./server.ts";

export type StageOptions = {
  model: string;
  embeddingModel: string;
  threads?: number;
  /** A llama-server program, or the base URL of any OpenAI server. */
  peer?: string;
  peerEmbedding?: string;
  bfcl?: string;
  scale: number;
};

export type Pair = { node: Server; peer: Server };

const [SEQUENCES, CONTEXT] = [4, 4096];
const PORCH = join(import.meta.dirname, "../../bin/porch.mjs");
const isUrl = (text: string) => /^https?:\/\//.test(text);

/** The servers of one run. Only one is asked anything at a time. */
export class Stage {
  readonly options: StageOptions & { peer: string };
  readonly threads: number;
  readonly #dir: string;
  readonly #servers: Server[] = [];
  #chat: Pair | undefined;

  static async prepare(options: StageOptions): Promise<Stage> {
    const { machine } = await survey({ usesGpu: false, models: [] });
    const peer = options.peer ?? buildPeer(machine.release);
    return new Stage(
      { ...options, peer },
      options.threads ?? machine.threads,
      await mkdtemp(join(tmpdir(), "porch-bench-")),
    );
  }

  private constructor(options: Stage["options"], threads: number, dir: string) {
    this.options = options;
    this.threads = threads;
    this.#dir = dir;
  }

  /** A number of samples, scaled by `--scale`. */
  count(full: number): number {
    return Math.max(1, Math.round(full * this.options.scale));
  }

  async chat(): Promise<Pair> {
    this.#chat ??= {
      node: await this.node("chat"),
      // Its own defaults, spelled out: four slots over one pool of cells, with the prompt cache on.
      peer: await this.#peer(this.options.peer, this.options.model, [
        "-np",
        SEQUENCES,
        "-kvu",
        "-c",
        SEQUENCES * CONTEXT,
        "--cache-prompt",
      ]),
    };
    return this.#chat;
  }

  /** Nothing if the peer is a URL and no other was given for embeddings. */
  async embedding(): Promise<Pair | undefined> {
    const { peer, peerEmbedding = isUrl(peer) ? undefined : peer, embeddingModel } = this.options;
    if (!peerEmbedding) return undefined;
    return {
      node: await this.node("embedding"),
      peer: await this.#peer(peerEmbedding, embeddingModel, ["--embeddings"]),
    };
  }

  /** A node with a prefix cache of its own, empty at first. Like the peer, it runs on the CPU. */
  async node(job: "chat" | "embedding", settings: object = {}): Promise<Server> {
    const name = join(this.#dir, `node-${this.#servers.length}`);
    const { path } = await pullModel(job === "chat" ? this.options.model : this.options.embeddingModel);
    const sizes = { parallel: SEQUENCES, context_size: CONTEXT, threads: this.threads, gpu: false };
    const models = [{ name: "bench", job, ref: path, preload: true }];
    await writeFile(`${name}.json`, JSON.stringify({ ...sizes, models, prefix_cache: { dir: name }, ...settings }));
    const command = (port: number) => [
      process.execPath,
      PORCH,
      "node",
      "--config",
      `${name}.json`,
      "--port",
      String(port),
    ];
    return this.#keep(await Server.run(command, "bench"));
  }

  async close(): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.stop()));
    await rm(this.#dir, { recursive: true, force: true });
  }

  async #peer(peer: string, model: string, more: (string | number)[]): Promise<Server> {
    if (isUrl(peer)) return Server.at(peer);
    const { path } = await pullModel(model);
    const command = (port: number) =>
      [peer, "-m", path, "-t", this.threads, "-ngl", 0, "--port", port, ...more].map(String);
    return this.#keep(await Server.run(command, "bench"));
  }

  #keep(server: Server): Server {
    this.#servers.push(server);
    return server;
  }
}
