import { Command } from "commander";
import type { Feed } from "../../shared/api/feeds.ts";
import { type ConnectionOptions, withConnectionOptions, withWorker } from "../connection.ts";
import { counted, printable } from "../terminal.ts";

interface FeedsOptions extends ConnectionOptions {
  usecase?: string;
  json?: boolean;
}

const NONE = "No feeds. Add one with `porch import products URL --every 1h`.";

/** `porch feeds [list]|remove`. */
export function feedsCommand(): Command {
  const feeds = new Command("feeds").description("List or end scheduled imports");

  withConnectionOptions(feeds.command("list", { isDefault: true }))
    .description("List the feeds, and how their last fetches went")
    .option("--usecase <name>", "only this use-case's")
    .option("--json", "print JSON")
    .action((options: FeedsOptions) =>
      withWorker(options, async (client) => {
        const items = await client.listFeeds(options.usecase);
        console.log(options.json ? JSON.stringify({ items }) : printable(items.map(describe).join("\n\n") || NONE));
      }),
    );

  withConnectionOptions(feeds.command("remove"))
    .description("End a feed. Its records stay, and start to age")
    .argument("<id>", "the feed's id, from `porch feeds`")
    .option("--json", "print JSON")
    .action((id: string, options: FeedsOptions) =>
      withWorker(options, async (client) => {
        const feed = await client.removeFeed(id);
        const text = `Removed ${feed.id}. Its ${feed.kind} stay, and are no longer refreshed.`;
        console.log(options.json ? JSON.stringify(feed) : text);
      }),
    );

  return feeds;
}

function describe({ id, usecase, kind, url, every, options, records, rejected, failures, error, ...feed }: Feed) {
  const time = (iso: string) => `${iso.slice(0, 19).replace("T", " ")} UTC`;
  const held = counted(records, kind.slice(0, -1)) + (rejected > 0 ? `, ${counted(rejected, "row")} rejected` : "");
  return [
    `${id}: ${kind} of ${usecase}, every ${every}${options.replace ? ", replacing" : ""}`,
    `  From ${url}`,
    `  Refreshed ${time(feed.refreshed_at)}: ${held}`,
    ...(error ? [`  FAILED ${counted(failures, "time")} since. ${error}`] : []),
    `  Next fetch ${time(feed.next_at)}`,
  ].join("\n");
}
