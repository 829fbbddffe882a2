import { Command } from "commander";
import { type DemoCounts, showDemoCounts } from "../../shared/api/demo.ts";
import type { PorchClient } from "../../shared/client.ts";
import { type ConnectionOptions, withConnectionOptions, withWorker } from "../connection.ts";
import { printable } from "../terminal.ts";

interface DemoOptions extends ConnectionOptions {
  usecase?: string;
  json?: boolean;
}

/** `porch demo list|remove`. */
export function demoCommand(): Command {
  const demo = new Command("demo").description("List or remove the fictional demo data");
  const subcommand = (name: string, verb: string, act: (client: PorchClient, usecase: string) => Promise<DemoCounts>) =>
    withConnectionOptions(demo.command(name))
      .option("--usecase <name>", "only this use-case (default: all of them)")
      .option("--json", "print JSON")
      .action((options: DemoOptions) =>
        withWorker(options, async (client) => {
          const names = options.usecase ? [options.usecase] : (await client.usecases()).map(({ name }) => name);
          const items: DemoCounts[] = [];
          for (const usecase of names) items.push(await act(client, usecase));
          const lines = items.filter(showDemoCounts).map((item) => `${item.usecase}: ${verb}${showDemoCounts(item)}`);
          console.log(
            options.json ? JSON.stringify({ items }) : printable(lines.join("\n") || "There is no demo data."),
          );
        }),
      );

  subcommand("list", "", (client, usecase) => client.demoData(usecase)).description("Count what is left of it");
  subcommand("remove", "removed ", (client, usecase) => client.removeDemoData(usecase)).description(
    "Remove the demo orders, products and documents, and nothing that you imported",
  );
  return demo;
}
