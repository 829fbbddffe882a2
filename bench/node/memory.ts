import type { Row } from "./report.ts";
import { routeRequest } from "./routing.ts";
import type { Body, Server } from "./server.ts";
import type { Stage } from "./stage.ts";
import { labelledMessages, passages } from "./texts.ts";

const PROMPTS = 6;
const AT_ONCE = 4;

/** An agent's traffic: routing calls, and short answers under several prompts in turn, four at a time. */
export async function memory(stage: Stage): Promise<Row[]> {
  const { node, peer } = await stage.chat();
  const systems = passages(PROMPTS, 800);
  const requests = labelledMessages(stage.count(2000)).map(({ text }, index): Body => {
    if (index % 4 === 0) return routeRequest(text);
    const system = { role: "system", content: `Answer from this policy.\n${systems[index % PROMPTS]}` } as const;
    return { messages: [system, { role: "user", content: `${text} (${index})` }], max_tokens: 6, temperature: 0.7 };
  });
  const send = async (server: Server, from: number, to: number) => {
    const queue = requests.slice(from, to).values();
    const work = async () => {
      for (const body of queue) await (body.response_format ? server.chat(body) : server.stream(body));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  };
  const size = (server: Server) => (server.isOurs ? `${server.megabytes().toFixed(0)} MB` : "");

  for (const server of [node, peer]) if (server.isOurs) await server.restart();
  const rows: Row[] = [{ work: "Memory at start", node: size(node), peer: size(peer) }];
  let sent = 0;
  for (const share of [0.1, 0.25, 0.5, 0.75, 1]) {
    const upTo = Math.round(share * requests.length);
    // The peer's prompt cache grows towards 8 GB, so it is measured early, where that counts least against it.
    const servers = sent === 0 ? [node, peer] : [node];
    for (const server of servers) await send(server, sent, upTo);
    rows.push({ work: `Memory after ${upTo} requests`, node: size(node), peer: sent === 0 ? size(peer) : "" });
    sent = upTo;
  }
  return rows;
}
