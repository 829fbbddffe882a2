import { basename } from "node:path";
import { parseArgs } from "node:util";
import OpenAI from "openai";
import { synonyms } from "../../usecases/helpdesk/examples/synonyms.ts";
import { createClassifier, type Guess } from "../../worker/agent/routing/classifier.ts";
import { withoutCourtesy } from "../../worker/agent/routing/clauses.ts";
import { maskNumbers, wordsOf } from "../../worker/agent/routing/ngrams.ts";
import { PLAUSIBLE, SURE } from "../../worker/agent/routing/routes.ts";
import { detectLanguage } from "../../worker/locales/detect.ts";
import { english } from "../../worker/locales/en/index.ts";
import { spanish } from "../../worker/locales/es/index.ts";
import { type Case, examples, labelledSet, publicSets, unmappedBitext } from "./sets.ts";

const { values: options } = parseArgs({
  options: {
    set: { type: "string", multiple: true, default: ["bench/routing/held-out.txt", "bench/routing/held-out-es.txt"] },
    data: { type: "string" },
    url: { type: "string" },
    model: { type: "string", default: "embedding" },
    misses: { type: "boolean", default: false },
  },
});

const TEXTS_A_CALL = 64;

async function embed(baseURL: string | undefined, texts: string[]): Promise<Float32Array[]> {
  if (!baseURL) return [];
  const client = new OpenAI({ baseURL, apiKey: process.env.NODE_API_KEY ?? "none" });
  const vectors: Float32Array[] = [];
  for (let at = 0; at < texts.length; at += TEXTS_A_CALL) {
    const input = texts.slice(at, at + TEXTS_A_CALL).map(maskNumbers);
    const { data } = await client.embeddings.create({ model: options.model, input });
    vectors.push(...data.map(({ embedding }) => Float32Array.from(embedding)));
  }
  return vectors;
}

/** The result, and the milliseconds of processor time that it took. */
function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

const percent = (part: unknown[], whole: unknown[]) => Number(((100 * part.length) / (whole.length || 1)).toFixed(1));

/** A message as the router classifies it at the start of a thread. */
function asRouted(text: string): string {
  const { clauses } = detectLanguage(text, [english, spanish], "en") === "es" ? spanish : english;
  return withoutCourtesy(text, clauses);
}

const intentOf = (best?: Guess) => (best && best.confidence >= PLAUSIBLE ? best.intent : "unknown");

/** Such as "other_request 28, unknown 2". */
const tally = (intents: string[]) =>
  [...Map.groupBy(intents, (intent) => intent)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([intent, { length }]) => `${intent} ${length}`)
    .join(", ");

const sets: Record<string, Case[]> = {
  ...Object.fromEntries(options.set.map((path) => [basename(path, ".txt"), labelledSet(path)])),
  ...(options.data && publicSets(options.data)),
};
const texts = examples.map(({ text }) => text);
const known = new Set(texts.map((text) => wordsOf(text).join(" ")));
const [classifier, indexing] = timed(() => createClassifier(examples, synonyms));
console.log(`${examples.length} examples, indexed in ${indexing.toFixed(0)} ms`);

const rows = [];
for (const url of new Set([undefined, options.url])) {
  const mode = url ? "embeddings" : "wording";
  const exampleVectors = await embed(url, texts);
  const [fit, fitting] = timed(() => classifier.fit(exampleVectors));
  console.log(`${mode}: fitted in ${fitting.toFixed(0)} ms`);

  for (const [set, all] of Object.entries(sets)) {
    // A message that is also an example proves nothing.
    const cases = all.filter(({ text }) => !known.has(wordsOf(text).join(" ")));
    const messages = cases.map(({ text }) => asRouted(text));
    const vectors = await embed(url, messages);
    const [guesses, ms] = timed(() => messages.map((text, index) => classifier.classify(fit, text, vectors[index])));
    const results = cases.flatMap((wanted, index) =>
      (guesses[index] ?? []).slice(0, 1).map((best) => {
        const intent = intentOf(best);
        return { ...best, intent, wanted, isRight: intent === wanted.intent };
      }),
    );
    const right = results.filter(({ isRight }) => isRight);
    const exact = right.filter(({ topic, wanted }) => topic === (wanted.topic ?? topic));
    const sure = results.filter(({ confidence }) => confidence >= SURE);
    const sureAndRight = sure.filter(({ isRight }) => isRight);
    const escalated = results.filter(
      ({ isRight, intent, confidence }) =>
        !isRight && confidence >= SURE && ["human_request", "complaint"].includes(intent),
    );
    const missed = options.misses && cases[0]?.topic ? results.filter((result) => !exact.includes(result)) : [];
    for (const { wanted, intent, topic, confidence } of missed) {
      console.log(`${mode}: ${wanted.text} [${wanted.topic}] -> ${intent} ${topic} ${confidence.toFixed(2)}`);
    }
    rows.push({
      set,
      mode,
      messages: cases.length,
      intent: percent(right, cases),
      topic: cases[0]?.topic ? percent(exact, cases) : null,
      sure: percent(sure, cases),
      "right if sure": percent(sureAndRight, sure),
      "wrong hand-offs": escalated.length,
      ms: Number((ms / cases.length).toFixed(2)),
    });
  }

  for (const [label, texts] of options.data ? unmappedBitext(options.data) : []) {
    const messages = texts.map(asRouted);
    const vectors = await embed(url, messages);
    const intents = messages.map((text, index) => intentOf(classifier.classify(fit, text, vectors[index])[0]));
    console.log(`${mode}: Bitext's ${label} goes to ${tally(intents)}`);
  }
}
console.table(rows);
