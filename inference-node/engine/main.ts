// The engine's process. All native code runs here, so a crash in it leaves the server standing.
import { Library } from "../native/library.ts";
import { Engine } from "./engine.ts";
import type { Command, EngineSettings, Report } from "./protocol.ts";

const settings: EngineSettings = JSON.parse(process.argv[2] ?? "");
const send = (report: Report) => void process.send?.(report, undefined, undefined, () => {});
// What Node would print goes to a pipe that the server filters, so it is sent as a warning.
process.on("uncaughtException", (error) => {
  const warning = error.stack ?? error.message;
  process.send?.({ warning } satisfies Report, undefined, undefined, () => process.exit(1));
});
const engine = new Engine(new Library(settings.libraries, settings.threads), send);

process.title = "porch-engine";
process.on("message", (command: Command) => engine.obey(command));
// A terminal or systemd signals the whole group, and it is for the server to say when the last request is done.
process.on("SIGINT", () => {}).on("SIGTERM", () => {});
const stop = () => engine.close().finally(() => process.exit(0));
if (process.connected) process.on("disconnect", stop);
else await stop();
