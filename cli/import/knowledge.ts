import { readFileSync } from "node:fs";
import { counted } from "../terminal.ts";
import type { Kind } from "./kind.ts";

export const knowledge: Kind = {
  extensions: [".md", ".markdown", ".txt"],
  check(files, { replace }) {
    if (replace)
      throw new Error("--replace is for orders and products. A document always replaces the one with its name.");
    for (const [name, same] of Map.groupBy(files, (file) => file.name)) {
      if (same.length === 1) continue;
      const paths = same.map(({ path }) => path).join(" and ");
      throw new Error(`${paths} would share the source name "${name}". Rename one, or name a folder above them.`);
    }
  },
  async send(client, { path, name }, { usecase }) {
    const answer = await client.uploadDocument(readFileSync(path), { usecase, source: name });
    return { ok: true, answer, text: `${counted(answer.chunks, "passage")} stored as ${answer.source}` };
  },
};
