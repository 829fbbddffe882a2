import type { IncomingMessage } from "node:http";
import { z } from "zod";
import { readBody } from "./body.ts";
import type { Exchange, Services } from "./exchange.ts";

const MAX_DOCUMENTS = 1000;

const Document = z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)], "Expected text");

const RerankBody = z.strictObject({
  model: z.string().default("rerank"),
  query: z.string().min(1),
  documents: z.array(Document).min(1).max(MAX_DOCUMENTS),
  top_n: z.int().min(1).nullish(),
  return_documents: z.boolean().nullish(),
});

/** `POST /v1/rerank`. */
export async function rerank(incoming: IncomingMessage, exchange: Exchange, { host, metrics }: Services) {
  const { query, documents, ...body } = await readBody(incoming, RerankBody);
  const model = host.catalog.pick("rerank", body.model);
  const { signal } = exchange;
  exchange.notes.model = model.name;
  exchange.keepAlive(host.config.heartbeat_seconds);

  await host.use(model, 1, signal, async ({ call, fingerprint }) => {
    const { scores, tokens } = await call(
      { kind: "rerank", model: model.name, input: { query, documents } },
      { signal },
    );
    const results = scores
      .map((relevance_score, index) => ({
        index,
        relevance_score,
        ...(body.return_documents && { document: { text: documents[index] } }),
      }))
      .sort((a, b) => b.relevance_score - a.relevance_score);
    metrics.tokens(model.name, { prompt: tokens });
    exchange.notes.prompt_tokens = tokens;
    exchange.end({
      object: "list",
      model: model.name,
      system_fingerprint: fingerprint,
      results: results.slice(0, body.top_n ?? undefined),
      usage: { prompt_tokens: tokens, total_tokens: tokens },
    });
  });
}
