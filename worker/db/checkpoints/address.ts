import type { RunnableConfig } from "@langchain/core/runnables";
import { z } from "zod";

/** What a run's config says about where a checkpoint is. */
export interface Address {
  threadId?: string | undefined;
  namespace?: string | undefined;
  id?: string | undefined;
}

const Configurable = z.object({
  thread_id: z.string().nullish(),
  checkpoint_ns: z.string().nullish(),
  checkpoint_id: z.string().nullish(),
});

export function addressOf(config: RunnableConfig): Address {
  const { thread_id, checkpoint_ns, checkpoint_id } = Configurable.parse(config.configurable ?? {});
  return { threadId: thread_id ?? undefined, namespace: checkpoint_ns ?? undefined, id: checkpoint_id || undefined };
}

/** The address of something to be stored, which must name its thread. */
export function writeAddressOf(config: RunnableConfig) {
  const { threadId, namespace = "", id } = addressOf(config);
  if (threadId === undefined) throw new Error('Cannot store a checkpoint: the config has no "thread_id".');
  return { threadId, namespace, id };
}

export function configOf({ threadId, namespace, id }: Required<Address>): RunnableConfig {
  return { configurable: { thread_id: threadId, checkpoint_ns: namespace, checkpoint_id: id } };
}
