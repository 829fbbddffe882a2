import type { RecordKind } from "../../shared/api/orders.ts";
import type { PorchClient } from "../../shared/client.ts";
import { printable } from "../terminal.ts";
import { warnOfDemo } from "./demo-notice.ts";
import type { ImportOptions } from "./kind.ts";
import { describeImport } from "./records-report.ts";

/** Has the Worker fetch orders or products from a URL: once, or with `--every` from now on. */
export async function importRecordsAt(client: PorchClient, kind: RecordKind, paths: string[], options: ImportOptions) {
  const { usecase, replace, dryRun, every, map, sheet, country, dateOrder, decimal } = options;
  const [url, other] = paths;
  if (!url || other) throw new Error("Give a URL alone, with no other URL or file.");
  const reading = { replace, map: map?.join(","), sheet, country, date_order: dateOrder, decimal };

  const created = every && !dryRun ? await client.addFeed({ kind, url, every, usecase, ...reading }) : null;
  const answer =
    created ?? (await client.importRecords(kind, undefined, { usecase, url, dry_run: dryRun, ...reading }));
  const lines = [
    `${url}: ${describeImport(answer, kind.slice(0, -1))}`,
    ...(created
      ? [`It is fetched again every ${every}, as ${created.feed.id}. \`porch feeds\` shows how that goes.`]
      : []),
  ];
  console.log(options.json ? JSON.stringify({ url, ...answer }) : printable(lines.join("\n")));
  if (answer.imported === 0 && answer.rejected.length > 0) process.exitCode = 1;
  warnOfDemo(answer);
}
