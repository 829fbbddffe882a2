import { randomUUID } from "node:crypto";
import { compare, inTurn, median, outOf, type Row, skipped } from "./report.ts";
import type { Body, Server, Timed } from "./server.ts";
import type { Stage } from "./stage.ts";
import { labelledMessages, passages } from "./texts.ts";

/** About 700 tokens. */
const PREFIX_CHARACTERS = 2330;
const ANSWER_TOKENS = 8;

/** Prefixes that no server has seen, each with four questions. */
function rounds(count: number): Body[][] {
  const questions = labelledMessages(4 * count);
  return passages(count, PREFIX_CHARACTERS).map((policy, round) => {
    const system = `Shop ${randomUUID().slice(0, 8)}. Answer from these policies.\n${policy}`;
    return questions.slice(4 * round, 4 * round + 4).map(({ text }) => ({
      max_tokens: ANSWER_TOKENS,
      messages: [
        { role: "system", content: system },
        { role: "user", content: text },
      ],
    }));
  });
}

const sizeOf = (answers: Timed[]) => median(answers.map(({ reply }) => reply.usage?.prompt_tokens ?? 0)).toFixed(0);

/** Four requests at once on a new prefix, from the first sent to the last answered. */
export async function burst(stage: Stage): Promise<Row[]> {
  const { node, peer } = await stage.chat();
  const requests = rounds(stage.count(7));
  const atOnce = (server: Server) => (four: Body[]) => Promise.all(four.map((body) => server.chat(body)));
  const [ours = [], theirs = []] = await inTurn(requests, atOnce(node), atOnce(peer));
  const [uncached = []] = await inTurn(requests.flat(), (body) => node.chat({ ...body, cache_prompt: false }));
  const same = outOf(ours.flat().map(({ text }, index) => text === uncached[index]?.text));
  const lasts = (results: Timed[][]) => results.map((four) => Math.max(...four.map(({ ms }) => ms)));
  const notes = `Prompts of ${sizeOf(uncached)} tokens; ${same} answers equal the node's own, alone and uncached`;
  return [compare("Four at once on a new prefix", "ms", lasts(ours), lasts(theirs), notes)];
}

/** The first request after a restart, on a prefix that two requests used before it. */
export async function restart(stage: Stage): Promise<Row[]> {
  const work = "First request after a restart";
  const { node, peer } = await stage.chat();
  if (!peer.isOurs) return [skipped(work, "a peer at a URL cannot be restarted")];
  const afterRestart =
    (server: Server) =>
    async ([first, second, third]: Body[]) => {
      for (const body of [first, second]) if (body) await server.chat(body);
      await server.restart();
      return server.chat(third ?? { messages: [] });
    };
  const [ours = [], theirs = []] = await inTurn(rounds(stage.count(5)), afterRestart(node), afterRestart(peer));
  const times = (answers: Timed[]) => answers.map(({ ms }) => ms);
  return [compare(work, "ms", times(ours), times(theirs), `Prompts of ${sizeOf(ours)} tokens`)];
}
