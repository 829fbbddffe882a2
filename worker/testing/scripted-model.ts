import { vi } from "vitest";
import { configure } from "./shop.ts";

/**
 * Puts a scripted OpenAI server behind a new tier 0 URL. `model.answer` is given each prompt, and returns
 * the text, `{ text, cut }`, or a Response.
 */
export function scriptModel(answer, settings = {}) {
  const url = `https://${crypto.randomUUID()}.test/v1`;
  const model = { answer, fingerprint: "fp-1", isDown: false, prompts: [], embedded: [], requests: 0 };
  configure({ TIER0_URL: url, ...settings });

  vi.spyOn(globalThis, "fetch").mockImplementation(async (input, init) => {
    if (!String(input).startsWith(url)) throw new Error(`Nothing is scripted at ${input}`);
    model.requests++;
    if (model.isDown) return new Response("<html>Error 1033</html>", { status: 530 });
    if (String(input).endsWith("/models")) return Response.json({ data: [{ id: "scripted" }] });
    const body = JSON.parse(init.body);
    if (String(input).endsWith("/embeddings")) {
      model.embedded.push(...body.input);
      return Response.json({ model: "flat", data: body.input.map((_, index) => ({ index, embedding: [1, 0] })) });
    }
    const prompt = {
      system: body.messages[0].content,
      user: body.messages.at(-1).content,
      isRoute: "response_format" in body,
    };
    model.prompts.push(prompt);
    const given = await model.answer(prompt);
    if (given instanceof Response) return given;
    const { text, cut } = typeof given === "string" ? { text: given } : given;
    return Response.json({
      model: "scripted",
      system_fingerprint: model.fingerprint,
      choices: [{ message: { content: text }, finish_reason: cut ? "length" : "stop" }],
      usage: { prompt_tokens: 10, completion_tokens: 5 },
    });
  });
  return model;
}
