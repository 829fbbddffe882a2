import { readFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { DATE_ORDERS, type RecordKind } from "../../shared/api/orders.ts";
import type { Kind } from "./kind.ts";
import { describeImport } from "./records-report.ts";

/** The flags that say how to read a file of orders or products. */
export function withReadingOptions(command: Command): Command {
  const gather = (pair: string, earlier: string[] = []) => [...earlier, pair];
  return command
    .option("--map <field=heading>", 'read a field from this column, as in "amount=Total due"; repeatable', gather)
    .option("--sheet <name>", "the workbook's sheet, by name or by number from 1")
    .option("--country <code>", "of phones that have no country code (default: SHOP_COUNTRY)")
    .addOption(new Option("--date-order <order>", "how to read 03/04/2026").choices(DATE_ORDERS))
    .option("--decimal <mark>", "the file's decimal mark, point or comma, which settles 1.234");
}

export function records(kind: RecordKind, noun: string): Kind {
  return {
    extensions: [".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson"],
    check(files, { replace }) {
      if (replace && files.length > 1)
        throw new Error(`--replace takes one file, as each would drop the others' ${kind}.`);
    },
    async send(client, { path }, { usecase, replace, dryRun, map, sheet, country, dateOrder, decimal }) {
      const reading = { map: map?.join(","), sheet, country, date_order: dateOrder, decimal };
      const answer = await client.importRecords(kind, readFileSync(path), {
        usecase,
        replace,
        dry_run: dryRun,
        ...reading,
      });
      return { ok: answer.imported > 0 || answer.rejected.length === 0, answer, text: describeImport(answer, noun) };
    },
  };
}
