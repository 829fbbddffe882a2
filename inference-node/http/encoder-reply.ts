import type { Listed } from "../host/catalog.ts";
import type { Lease } from "../host/host.ts";
import type { Exchange, Services } from "./exchange.ts";

/** Answers an embedding or reranking request with the `fields` that `work` gives, and counts its tokens. */
export function replyFromEncoder(
  model: Listed,
  exchange: Exchange,
  { host, metrics }: Services,
  work: (lease: Lease) => Promise<{ fields: object; tokens: number }>,
): Promise<void> {
  exchange.notes.model = model.name;
  exchange.keepAlive(host.config.heartbeat_seconds);
  return host.use(model, 1, exchange.signal, async (lease) => {
    const { fields, tokens } = await work(lease);
    metrics.tokens(model.name, { prompt: tokens });
    exchange.notes.prompt_tokens = tokens;
    exchange.end({
      object: "list",
      model: model.name,
      system_fingerprint: lease.fingerprint,
      ...fields,
      usage: { prompt_tokens: tokens, total_tokens: tokens },
    });
  });
}
