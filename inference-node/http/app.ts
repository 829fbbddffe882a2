import { hash, timingSafeEqual } from "node:crypto";
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { ApiError } from "../api-error.ts";
import type { Engine, Served } from "../engine/engine.ts";
import { chatCompletions } from "./chat-completions.ts";
import { embeddings } from "./embeddings.ts";
import { toApiError } from "./failure.ts";
import { ALIASES } from "./served.ts";

const MAX_BODY_BYTES = 4_000_000;

/** The node's HTTP API. `loaded` gives undefined while the models are being fetched and loaded. */
export function createApp(loaded: () => Engine | undefined, apiKey: string | undefined): Hono {
  const app = new Hono();
  const engine = () => loaded() ?? refuse(503, "loading", "The node is loading its models. Try again shortly.");

  app.get("/health", (c) => {
    const ready = loaded();
    if (!ready) return c.json({ status: "loading" }, 503);
    const requests = { chat: ready.chat?.model.queue.size, embedding: ready.embedding?.model.queue.size };
    return c.json({ status: "ok", threads: ready.threads, requests });
  });

  if (apiKey) app.use(requireBearer(apiKey));
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: () => refuse(413, "body_too_large", `The request body is over ${MAX_BODY_BYTES} bytes.`),
    }),
  );

  app.get("/v1/models", (c) => {
    const { chat, embedding } = engine();
    return c.json({
      object: "list",
      data: [...describe(chat, ALIASES.chat), ...describe(embedding, ALIASES.embedding)],
    });
  });
  app.post("/v1/chat/completions", (c) => chatCompletions(c, engine()));
  app.post("/v1/embeddings", (c) => embeddings(c, engine()));

  app.notFound((c) =>
    c.json(new ApiError(404, "not_found", `There is no ${c.req.method} ${c.req.path}.`).toJSON(), 404),
  );
  app.onError((error, c) => {
    const failure = toApiError(error, c.req.raw);
    if (failure.status === 429 || failure.status === 503) c.header("Retry-After", "1");
    if (failure.status === 401) c.header("WWW-Authenticate", "Bearer");
    return c.json(failure.toJSON(), failure.status);
  });
  return app;
}

function refuse(status: ApiError["status"], code: string, message: string): never {
  throw new ApiError(status, code, message);
}

function requireBearer(apiKey: string): MiddlewareHandler {
  // Digests are compared, so the time taken shows neither the key's length nor a matching prefix.
  const digest = (text: string) => hash("sha256", text, "buffer");
  const expected = digest(apiKey);
  return (c, next) => {
    const [, token = ""] = /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "") ?? [];
    if (timingSafeEqual(digest(token), expected)) return next();
    return refuse(401, "invalid_api_key", "Send the node's NODE_API_KEY as a bearer token.");
  };
}

function describe(served: Served<unknown> | undefined, alias: string) {
  if (!served) return [];
  const { name, fingerprint } = served;
  return [
    { id: name, object: "model", created: 0, owned_by: "porch", aliases: [alias], system_fingerprint: fingerprint },
  ];
}
