import { readFileSync } from "node:fs";
import type { RecordKind } from "../../shared/api/orders.ts";
import { counted } from "../terminal.ts";
import type { Kind } from "./kind.ts";

export function records(kind: RecordKind, noun: string): Kind {
  return {
    extensions: [".csv"],
    check(files, { replace }) {
      if (replace && files.length > 1)
        throw new Error(`--replace takes one file, as each would drop the others' ${kind}.`);
    },
    async send(client, { path }, { usecase, replace }) {
      const answer = await client.importRecords(kind, readFileSync(path), { usecase, replace });
      const { imported, rejected } = answer;
      const lines = [
        `${counted(imported, noun)} imported${rejected.length > 0 ? `, ${counted(rejected.length, "row")} rejected` : ""}`,
        ...rejected.map(({ row, reason }) => `  row ${row}: ${reason}`),
      ];
      return { ok: imported > 0 || rejected.length === 0, answer, text: lines.join("\n") };
    },
  };
}
