import { Command } from "commander";
import type { SourceInfo } from "../../shared/api/knowledge.ts";
import { ApiError } from "../../shared/client.ts";
import { type ConnectionOptions, withConnectionOptions, withWorker } from "../connection.ts";
import { columns, printable, reportFailure } from "../terminal.ts";

interface KnowledgeOptions extends ConnectionOptions {
  usecase?: string;
  json?: boolean;
}

/** `porch knowledge list|remove`. */
export function knowledgeCommand(): Command {
  const knowledge = new Command("knowledge").description("List and remove documents");
  const subcommand = (name: string) =>
    withConnectionOptions(knowledge.command(name))
      .option("--usecase <name>", "the use-case (default: the first one wired)")
      .option("--json", "print JSON");

  subcommand("list")
    .description("List the documents, and how much of each is embedded")
    .action(({ usecase, json, ...connection }: KnowledgeOptions) =>
      withWorker(connection, async (client) => {
        const items = await client.listDocuments({ usecase });
        console.log(json ? JSON.stringify({ items }) : table(items));
      }),
    );

  subcommand("remove")
    .description("Remove documents")
    .argument("<source...>", "their sources, from `porch knowledge list`")
    .action((sources: string[], { usecase, json, ...connection }: KnowledgeOptions) =>
      withWorker(connection, async (client) => {
        for (const source of sources) {
          try {
            const removed = await client.removeDocument({ usecase, source });
            console.log(json ? JSON.stringify(removed) : printable(`Removed ${removed.source}.`));
          } catch (error) {
            if (!(error instanceof ApiError) || error.status !== 404) throw error;
            reportFailure(`${source}: ${error.message} See \`porch knowledge list\`.`);
          }
        }
      }),
    );

  return knowledge;
}

function table(sources: SourceInfo[]): string {
  if (sources.length === 0) return "No documents. Add some with `porch import knowledge`.";
  const rows = columns([
    ["SOURCE", "FORMAT", "PASSAGES", "EMBEDDED", "UPDATED (UTC)", ""],
    ...sources.map(({ source, format, chunks, embedded, updated_at, demo }) => [
      source,
      format,
      String(chunks),
      String(embedded),
      updated_at.slice(0, 16).replace("T", " "),
      demo ? "demo" : "",
    ]),
  ]);
  const notes = sources.flatMap(({ source, warnings }) => warnings.map((text) => printable(`${source}: ${text}`)));
  return [rows, ...notes].join("\n");
}
