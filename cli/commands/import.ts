import { readFileSync, statSync } from "node:fs";
import { Argument, Command } from "commander";
import type { RecordKind } from "../../shared/api/orders.ts";
import type { PorchClient } from "../../shared/client.ts";
import { type ConnectionOptions, isRefusal, withConnectionOptions, withWorker } from "../connection.ts";
import { findInputFiles, type InputFile } from "../input-files.ts";
import { counted, messageOf, printable } from "../terminal.ts";

interface ImportOptions extends ConnectionOptions {
  usecase?: string;
  replace?: boolean;
  json?: boolean;
}

/** How one file fared: the API's answer, and the same in words. */
interface Report {
  ok: boolean;
  answer: object;
  text: string;
}

interface Kind {
  extensions: string[];
  /** Refuses, before anything is sent, a request in which one file would undo another. */
  check(files: InputFile[], options: ImportOptions): void;
  send(client: PorchClient, file: InputFile, options: ImportOptions): Promise<Report>;
}

/** Cloudflare's limit on a request body. The Worker states its own, lower limits. */
const MAX_FILE_BYTES = 100_000_000;

const KINDS = {
  knowledge: {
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
  },
  orders: records("orders", "order"),
  products: records("products", "product"),
} satisfies Record<string, Kind>;

function records(kind: RecordKind, noun: string): Kind {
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

/** `porch import knowledge|orders|products PATH...`. */
export function importCommand(): Command {
  return withConnectionOptions(new Command("import"))
    .description("Load documents, orders or products from files and folders")
    .addArgument(new Argument("<kind>", "what the files hold").choices(Object.keys(KINDS)))
    .argument("<path...>", "files, or folders to search")
    .option("--usecase <name>", "the use-case (default: the first one wired)")
    .option("--replace", "drop the orders or products that the file lacks")
    .option("--json", "print one line of JSON for each file")
    .action((kind: keyof typeof KINDS, paths: string[], options: ImportOptions) =>
      withWorker(options, (client) => importFiles(client, KINDS[kind], paths, options)),
    );
}

async function importFiles(client: PorchClient, kind: Kind, paths: string[], options: ImportOptions) {
  const { files, skipped } = findInputFiles(paths, kind.extensions);
  const types = kind.extensions.join(", ");
  for (const path of skipped) console.error(printable(`Skipped ${path}: not a file of type ${types}.`));
  if (files.length === 0) throw new Error(`There are no files of type ${types} in ${paths.join(", ")}.`);
  const huge = files.find(({ path }) => statSync(path).size > MAX_FILE_BYTES);
  if (huge) throw new Error(`${huge.path} is over ${MAX_FILE_BYTES / 1e6} MB. Split it.`);
  kind.check(files, options);

  for (const file of files) {
    const report = await kind.send(client, file, options).catch((error: unknown): Report => {
      if (!isRefusal(error)) throw error;
      return { ok: false, answer: { error: error.message }, text: `not imported. ${messageOf(error)}` };
    });
    if (!report.ok) process.exitCode = 1;
    const json = JSON.stringify({ file: file.path, ...report.answer });
    console.log(options.json ? json : printable(`${file.path}: ${report.text}`));
  }
}
