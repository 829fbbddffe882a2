import { vi } from "vitest";
import { configure } from "./shop.ts";

async function serve(model, path, init) {
  model.requests++;
  model.headers = Object.fromEntries(new Headers(init.headers));
  if (model.isDown) return new Response("<html>Error 1033</html>", { status: 530 });
  if (path === "/models") return Response.json({ data: [{ id: "scripted" }] });
  const body = JSON.parse(init.body);
  if (path === "/embeddings") {
    model.embedded.push(...body.input);
    await model.onEmbed?.(body.input);
    return Response.json({ model: "flat", data: body.input.map((_, index) => ({ index, embedding: [1, 0] })) });
  }
  const { name, schema } = body.response_format?.json_schema ?? {};
  const prompt = {
    tier: model.tier,
    system: body.messages[0].content,
    user: body.messages.at(-1).content,
    schemaName: name,
    schema,
    body,
    wasCancelled: false,
  };
  model.prompts.push(prompt);
  const cancelled = Promise.withResolvers();
  init.signal?.addEventListener("abort", () => {
    prompt.wasCancelled = true;
    cancelled.resolve(Response.error());
  });
  const given = await Promise.race([model.answer(prompt), cancelled.promise]);
  init.signal?.throwIfAborted();
  if (given instanceof Response) return given;
  const { text, cut, probability } = typeof given === "string" ? { text: given } : given;
  const logprobs = probability && { content: [{ token: text, logprob: Math.log(probability) }] };
  return Response.json({
    model: "scripted",
    system_fingerprint: model.fingerprint,
    choices: [{ message: { content: text }, finish_reason: cut ? "length" : "stop", logprobs }],
    usage: { prompt_tokens: 10, completion_tokens: 5 },
  });
}

function scriptEndpoint(tier, answer) {
  const url = `https://${crypto.randomUUID()}.test/v1`;
  const model = { tier, url, answer, fingerprint: "fp-1", isDown: false, prompts: [], embedded: [], requests: 0 };
  const others = vi.isMockFunction(fetch) ? fetch.getMockImplementation() : undefined;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (input, init) => {
    if (String(input).startsWith(url)) return serve(model, String(input).slice(url.length), init);
    if (!others) throw new Error(`Nothing is scripted at ${input}`);
    return others(input, init);
  });
  return model;
}

/** Puts a scripted OpenAI server behind each of a tier's new URLs. What was scripted or mocked before still answers. */
export function scriptNodes(tier, answers, settings = {}) {
  const models = answers.map((answer) => scriptEndpoint(tier, answer));
  configure({ [`TIER${tier}_URL`]: models.map(({ url }) => url).join(), ...settings });
  return models;
}

/**
 * Scripts one tier. `model.answer` is given each prompt, `{ tier, system, user, schemaName, schema, body }`, and returns
 * the text, `{ text, cut, probability }`, a Response, or a promise of one of those. `model.prompts` keeps the prompts.
 */
export const scriptTier = (tier, answer, settings) => scriptNodes(tier, [answer], settings)[0];

/** Scripts tier 0. */
export const scriptModel = (answer, settings) => scriptTier(0, answer, settings);
