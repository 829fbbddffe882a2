import { compare, inTurn, type Row, skipped } from "./report.ts";
import type { Stage } from "./stage.ts";
import { labelledMessages, passages } from "./texts.ts";

/** 200 texts in one request: passages of a document, and then short messages. */
export async function embedding(stage: Stage): Promise<Row[]> {
  const pair = await stage.embedding();
  if (!pair) return [skipped("Embedding", "give --peer-embedding")];
  const { node, peer } = pair;
  const sets = { "200 chunks": passages(200, 400), "200 messages": labelledMessages(200).map(({ text }) => text) };
  const rows: Row[] = [];
  for (const [label, texts] of Object.entries(sets)) {
    const rounds = Array.from({ length: stage.count(3) }, () => texts);
    const [ours = [], theirs = []] = await inTurn(
      rounds,
      (all) => node.embed(all),
      (all) => peer.embed(all),
    );
    const cosines = (ours[0]?.vectors ?? []).map((vector, row) =>
      vector.reduce((sum, value, index) => sum + value * (theirs[0]?.vectors[row]?.[index] ?? 0), 0),
    );
    const notes = `Lowest cosine between the two: ${Math.min(...cosines).toFixed(4)}`;
    rows.push(
      compare(
        `Embedding ${label}`,
        "ms",
        ours.map(({ ms }) => ms),
        theirs.map(({ ms }) => ms),
        notes,
      ),
    );
  }
  if (peer.isOurs) {
    rows.push({
      work: "Memory, embedding",
      node: `${node.megabytes().toFixed(0)} MB`,
      peer: `${peer.megabytes().toFixed(0)} MB`,
    });
  }
  await Promise.all([node.stop(), peer.stop()]);
  return rows;
}
