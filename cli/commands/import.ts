import { statSync } from "node:fs";
import { Argument, Command } from "commander";
import type { PorchClient } from "../../shared/client.ts";
import { isRefusal, withConnectionOptions, withWorker } from "../connection.ts";
import { warnOfDemo } from "../import/demo-notice.ts";
import type { ImportOptions, Kind, Report } from "../import/kind.ts";
import { knowledge } from "../import/knowledge.ts";
import { records, withReadingOptions } from "../import/records.ts";
import { importRecordsAt } from "../import/records-url.ts";
import { findInputFiles, type InputFile, isUrl } from "../input-files.ts";
import { messageOf, printable } from "../terminal.ts";

/** Cloudflare's limit on a request body. The Worker states its own, lower limits. */
const MAX_FILE_BYTES = 100_000_000;

const KINDS = {
  knowledge,
  orders: records("orders", "order"),
  products: records("products", "product"),
} satisfies Record<string, Kind>;

/** `porch import knowledge|orders|products PATH...`. */
export function importCommand(): Command {
  return withConnectionOptions(withReadingOptions(new Command("import")))
    .description("Load documents, orders or products from files and folders")
    .addArgument(new Argument("<kind>", "what the files hold").choices(Object.keys(KINDS)))
    .argument("<path...>", "files, folders to search, or URLs")
    .option("--usecase <name>", "the use-case (default: the first one wired)")
    .option("--replace", "drop the orders or products that the file lacks")
    .option("--every <interval>", "fetch the URL of orders or products again on this schedule, such as 1h")
    .option("--dry-run", "show what would be imported, and store nothing")
    .option("--json", "print one line of JSON for each file")
    .action((kind: keyof typeof KINDS, paths: string[], options: ImportOptions) =>
      withWorker(options, (client) => {
        if (kind !== "knowledge" && paths.some(isUrl)) return importRecordsAt(client, kind, paths, options);
        if (options.every) throw new Error("--every takes the URL of orders or products, which the Worker can fetch.");
        return importFiles(client, KINDS[kind], paths, options);
      }),
    );
}

async function importFiles(client: PorchClient, kind: Kind, paths: string[], options: ImportOptions) {
  const { files, skipped } = findInputFiles(paths, kind.extensions);
  const types = kind.extensions.join(", ");
  for (const path of skipped) console.error(printable(`Skipped ${path}: not a file of type ${types}.`));
  if (files.length === 0) throw new Error(`There are no files of type ${types} in ${paths.join(", ")}.`);
  kind.check(files, options);

  let lastAnswer: object | undefined;
  for (const [at, file] of files.entries()) {
    const progress = kind.progress?.(file);
    if (progress) console.error(printable(`[${at + 1}/${files.length}] ${progress}`));
    const report = await send(client, kind, file, options);
    if (report.ok) lastAnswer = report.answer;
    else process.exitCode = 1;
    const json = JSON.stringify({ file: file.path, ...report.answer });
    console.log(options.json ? json : printable(`${file.path}: ${report.text}`));
  }
  warnOfDemo(lastAnswer);
}

/** A failure that concerns one file is its report, so that the others are still sent. */
async function send(client: PorchClient, kind: Kind, file: InputFile, options: ImportOptions): Promise<Report> {
  const failure = (error: string) => ({ ok: false, answer: { error }, text: `not imported. ${error}` });
  try {
    const isHuge = !isUrl(file.path) && statSync(file.path).size > MAX_FILE_BYTES;
    if (isHuge) return failure(`The file is over ${MAX_FILE_BYTES / 1e6} MB. Split it.`);
    return await kind.send(client, file, options);
  } catch (error) {
    if (isRefusal(error) || (error instanceof Error && "syscall" in error)) return failure(messageOf(error));
    throw error;
  }
}
