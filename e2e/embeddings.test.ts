import OpenAI from "openai";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { NodeConfig, type RunningNode, startNode } from "../inference-node/index.ts";
import reference from "./embeddings-reference/vectors.json" with { type: "json" };

const dot = (a: number[], b: ArrayLike<number>) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const decode = (base64: string) => new Float16Array(Uint8Array.from(Buffer.from(base64, "base64")).buffer);

describe.each(Object.entries(reference.models))("%s, imported", (name, vectors) => {
  let node: RunningNode;
  let client: OpenAI;
  const embed = async (input: string | string[]) =>
    (await client.embeddings.create({ model: "embedding", input })).data.map(({ embedding }) => embedding);

  beforeAll(async () => {
    const config = async () =>
      NodeConfig.parse({ threads: 1, models: [{ ref: `hf:${name}`, job: "embedding", preload: true }] });
    node = await startNode({ host: "127.0.0.1", port: 0, quiet: true, config });
    client = new OpenAI({ baseURL: `${node.url}/v1`, apiKey: "unused", maxRetries: 0 });
  });
  afterAll(() => node?.close());

  test("matches sentence-transformers to a cosine of 0.999", async () => {
    const actual = await embed(reference.texts);
    expect(actual).toHaveLength(vectors.length);
    for (const [index, vector] of actual.entries()) {
      expect(dot(vector, vector)).toBeCloseTo(1, 5);
      expect(dot(vector, decode(vectors[index])), reference.texts[index]).toBeGreaterThan(0.999);
    }
  });

  test("gives a text the same vector alone or in a batch, as floats or base64", async () => {
    const floats = await client.embeddings.create({ model: name, input: "good morning", encoding_format: "float" });
    expect(floats).toMatchObject({ model: name, system_fingerprint: expect.stringMatching(/^fp_/) });
    const [, batched] = await embed(["something else entirely", "good morning"]);
    expect(batched).toEqual(floats.data[0].embedding.map((value) => expect.closeTo(value, 6)));
  });

  test("gives a text longer than one pass the mean of its parts, not its start alone", async () => {
    const halves = ["water ".repeat(300), "money ".repeat(300)];
    const [whole, first, second] = await embed([halves.join(""), ...halves]);
    const angle = (a: number[], b: number[]) => Math.acos(dot(a, b));
    // A mean of two vectors lies on the arc between them, at neither end.
    expect(angle(first, whole) + angle(whole, second)).toBeCloseTo(angle(first, second), 3);
    expect(Math.min(angle(first, whole), angle(whole, second))).toBeGreaterThan(0.1);
  });

  test("embeds a text that exactly fills a pass, and one of only whitespace", async () => {
    const { data, usage } = await client.embeddings.create({ model: name, input: ["the ".repeat(509), " "] });
    expect(usage.prompt_tokens).toBe(511 + 2);
    for (const { embedding } of data) expect(dot(embedding, embedding)).toBeCloseTo(1, 5);
  });

  test("refuses, by index, an input that it will not read whole", async () => {
    const overflow = { status: 400, code: "context_length_exceeded", param: "input[1]" };
    await expect(embed(["fine", "the ".repeat(8193)])).rejects.toMatchObject(overflow);
    await expect(embed(["fine", ""])).rejects.toMatchObject({ status: 400, param: "input.1" });
  });

  test("says that it has no chat model", async () => {
    const chat = client.chat.completions.create({ model: "default", messages: [{ role: "user", content: "Hi" }] });
    await expect(chat).rejects.toThrow(/404.*no chat model/);
  });
});
