import { isDeepStrictEqual } from "node:util";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointTuple,
  maxChannelVersion,
  type PendingWrite,
  TASKS,
} from "@langchain/langgraph-checkpoint";
import { commit, type Statement, type TenantDb } from "../database.ts";
import { addressOf, configOf, writeAddressOf } from "./address.ts";
import { eraseCheckpoints } from "./erase.ts";
import { readTuples } from "./read.ts";
import { insertCheckpoint, insertWrites } from "./write.ts";

const PAGE_SIZE = 50;

/**
 * LangGraph's checkpoints in D1, for one tenant. It stores each write at once and keeps the whole history.
 * State must be data (see `encode`): classes, such as LangChain's messages, are not rebuilt.
 */
export class D1Checkpointer extends BaseCheckpointSaver {
  protected readonly scope: TenantDb;

  constructor(scope: TenantDb) {
    super();
    this.scope = scope;
  }

  /** Values are stored by version, so a random fraction keeps two forks of one checkpoint from sharing a version. */
  override getNextVersion(current: number | undefined): number {
    return Math.floor(current ?? 0) + 1 + Math.random();
  }

  override async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const { threadId, namespace = "", id } = addressOf(config);
    if (threadId === undefined) return undefined;
    const [tuple] = await readTuples(this.scope, { threadId, namespace, id }, { limit: 1 });
    return tuple && this.#withLegacySends(tuple);
  }

  override async *list(config: RunnableConfig, options: CheckpointListOptions = {}): AsyncGenerator<CheckpointTuple> {
    const wanted = Object.entries(options.filter ?? {});
    let remaining = options.limit ?? Number.POSITIVE_INFINITY;
    let before = options.before && addressOf(options.before);
    while (remaining > 0) {
      const limit = wanted.length > 0 ? PAGE_SIZE : Math.min(remaining, PAGE_SIZE);
      const page = await readTuples(this.scope, addressOf(config), { limit, before: before?.id ? before : undefined });
      for (const tuple of page) {
        before = addressOf(tuple.config);
        const metadata: Record<string, unknown> = { ...tuple.metadata };
        if (!wanted.every(([key, value]) => isDeepStrictEqual(metadata[key], value))) continue;
        yield await this.#withLegacySends(tuple);
        if (--remaining <= 0) return;
      }
      if (page.length < limit) return;
    }
  }

  override async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    const address = writeAddressOf(config);
    await this.save(address.threadId, insertCheckpoint(this.scope, config, checkpoint, metadata, newVersions));
    return configOf({ ...address, id: checkpoint.id });
  }

  override async putWrites(config: RunnableConfig, writes: PendingWrite[], taskId: string, taskPath = "") {
    await this.save(writeAddressOf(config).threadId, insertWrites(this.scope, config, writes, { taskId, taskPath }));
  }

  override async deleteThread(threadId: string): Promise<void> {
    await this.save(threadId, eraseCheckpoints(this.scope, threadId));
  }

  /** Every change to a thread passes through here. */
  protected async save(_threadId: string, statements: Statement[]): Promise<void> {
    await commit(this.scope, statements);
  }

  /** Before version 4 of LangGraph's format, a checkpoint's sends were kept as writes on its parent. */
  async #withLegacySends(tuple: CheckpointTuple): Promise<CheckpointTuple> {
    const { checkpoint, parentConfig } = tuple;
    if (checkpoint.v >= 4 || !parentConfig) return tuple;
    const [parent] = await readTuples(this.scope, addressOf(parentConfig), { limit: 1 });
    const sends = parent?.pendingWrites?.filter(([, channel]) => channel === TASKS) ?? [];
    checkpoint.channel_values[TASKS] = sends.map(([, , send]) => send);
    checkpoint.channel_versions[TASKS] = maxChannelVersion(1, ...Object.values(checkpoint.channel_versions));
    return tuple;
  }
}
