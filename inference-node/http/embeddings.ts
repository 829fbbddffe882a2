import type { Context } from "hono";
import { z } from "zod";
import { ApiError } from "../api-error.ts";
import type { Engine } from "../engine/engine.ts";
import { readBody } from "./body.ts";
import { pick } from "./served.ts";

const MAX_INPUTS = 2048;

const EmbeddingsBody = z.strictObject({
  model: z.string().default("embedding"),
  input: z.preprocess(
    (input) => (typeof input === "string" ? [input] : input),
    z
      .array(
        z.string("Expected text; token arrays are not supported").min(1),
        "Expected a string or an array of strings",
      )
      .min(1)
      .max(MAX_INPUTS),
  ),
  encoding_format: z.enum(["float", "base64"]).nullish(),
  dimensions: z.int().nullish(),
  user: z.string().nullish(),
});

/** `POST /v1/embeddings`. */
export async function embeddings(c: Context, engine: Engine): Promise<Response> {
  const body = await readBody(c.req.raw, EmbeddingsBody);
  const { name, fingerprint, model } = pick("embedding", engine.embedding, body.model);
  if ((body.dimensions ?? model.dimensions) !== model.dimensions) {
    throw new ApiError(400, "invalid_value", `dimensions: This model gives only ${model.dimensions}.`, "dimensions");
  }
  const { vectors, tokens } = await model.embed(body.input, c.req.raw.signal);
  const encode = (vector: Float32Array) =>
    body.encoding_format === "base64" ? Buffer.from(vector.buffer).toString("base64") : [...vector];
  return c.json({
    object: "list",
    model: name,
    system_fingerprint: fingerprint,
    data: vectors.map((vector, index) => ({ object: "embedding", index, embedding: encode(vector) })),
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  });
}
