import { compare, inTurn, outOf, type Row } from "./report.ts";
import type { Body, Server, Timed } from "./server.ts";
import type { Stage } from "./stage.ts";
import { passages } from "./texts.ts";

const TOPICS =
  "a lighthouse keeper,the first day at a bakery,a river in winter,an old bicycle,a night train,a lost umbrella,a mountain village,a chess match,a street market,a garden after rain,a small harbour,a long walk home".split(
    ",",
  );

const story = (index: number): Body => ({
  messages: [{ role: "user", content: `Write a long story about ${TOPICS[index % TOPICS.length]}.` }],
  max_tokens: 128,
});

/** Over the whole request, so that answers of different lengths compare. */
const rate = (answers: Timed[]) =>
  (1000 * answers.reduce((sum, { tokens }) => sum + tokens, 0)) / Math.max(...answers.map(({ ms }) => ms));

/** Streams of new prose, with little to quote. */
export async function freeText(stage: Stage): Promise<Row[]> {
  const { node, peer } = await stage.chat();
  const measure = async (work: string, streams: number, rounds: number, more: Partial<Body> = {}) => {
    const bodies = Array.from({ length: rounds }, (_, round) =>
      Array.from({ length: streams }, (_, index) => ({ ...story(round * streams + index), ...more })),
    );
    const atOnce = (server: Server) => async (group: Body[]) =>
      rate(await Promise.all(group.map((body) => server.stream(body))));
    const [ours = [], theirs = []] = await inTurn(bodies, atOnce(node), atOnce(peer));
    return compare(work, "tokens/s", ours, theirs);
  };
  const sampled = { temperature: 0.8, top_p: 0.95, top_k: 40, min_p: 0.05, seed: 1 };
  return [
    await measure("Free text", 1, stage.count(12)),
    await measure("Free text, sampled", 1, stage.count(12), sampled),
    await measure("Four streams at once", 4, stage.count(6)),
  ];
}

/** What prompt lookup is worth: the node against itself with that turned off. */
export async function quoting(stage: Stage): Promise<Row[]> {
  const [{ node }, plain] = [await stage.chat(), await stage.node("chat", { prompt_lookup: false })];
  const quotes = passages(stage.count(20), 450).map((text): Body => {
    const content = `${text}\n\nRepeat the part of this policy that matters most to a customer, word for word.`;
    return { messages: [{ role: "user", content }], max_tokens: 96 };
  });
  const stories = Array.from({ length: stage.count(12) }, (_, index) => story(index));
  const rows: Row[] = [];
  for (const [work, bodies] of Object.entries({ "Answers that quote": quotes, "Free text": stories })) {
    const [ours = [], theirs = []] = await inTurn(
      bodies,
      (body) => node.chat(body),
      (body) => plain.chat(body),
    );
    const total = (answers: Timed[]) => answers.reduce((sum, { ms }) => sum + ms, 0);
    const same = outOf(ours.map(({ text }, index) => text === theirs[index]?.text));
    const notes = `${(total(theirs) / total(ours)).toFixed(2)}x in total time; ${same} answers the same`;
    rows.push(
      compare(
        `${work}, against the node without prompt lookup`,
        "ms",
        ours.map(({ ms }) => ms),
        theirs.map(({ ms }) => ms),
        notes,
      ),
    );
  }
  await plain.stop();
  return rows;
}
