import { Command } from "commander";
import { type StartTransport, serveUntilStopped } from "../bridge/transports.ts";
import { type ConnectionOptions, withConnectionOptions } from "../connection.ts";
import { LOOPBACK } from "../project.ts";

interface BridgeOptions extends ConnectionOptions {
  host: string;
}

/** `porch bridge`: the transports that a Worker cannot serve itself. */
export function bridgeCommand(): Command {
  return withConnectionOptions(new Command("bridge"))
    .description("Serve the transports that a Worker cannot")
    .option("--host <host>", "address to listen on", LOOPBACK)
    .action((options: BridgeOptions) => serveUntilStopped(chosenTransports(options)));
}

/** Each imports its module when it starts, so that no client loads unless it is asked for. */
function chosenTransports(_options: BridgeOptions): StartTransport[] {
  const starts: StartTransport[] = [];
  if (starts.length === 0) throw new Error("Name at least one transport. `porch bridge --help` lists them.");
  return starts;
}
