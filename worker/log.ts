import { maskPersonalData } from "./guards/personal-data.ts";

const MAX_CAUSES = 4;
const MAX_CHARS = 8000;

/** Drizzle ends a failed query's message with its parameters, which may be a whole conversation. */
const withoutParameters = (message: string) => message.replace(/\nparams: .*/s, "");

function describe(cause: unknown, room = MAX_CAUSES): string {
  if (!(cause instanceof Error)) {
    try {
      return typeof cause === "string" ? cause : (JSON.stringify(cause) ?? String(cause));
    } catch {
      return String(cause);
    }
  }
  const frames =
    cause.stack
      ?.split(cause.message)
      .at(-1)
      ?.match(/\n\s+at .*/g) ?? [];
  const own = `${cause.name}: ${withoutParameters(cause.message)}${frames.join("")}`;
  return cause.cause === undefined || room === 0 ? own : `${own}\nCaused by ${describe(cause.cause, room - 1)}`;
}

/** The Worker's one way to its log. Personal data is masked, in the cause and in its causes too. */
export function log(level: "warn" | "error", message: string, cause?: unknown): void {
  const line = cause === undefined ? message : `${message} ${describe(cause)}`;
  console[level](maskPersonalData(line).slice(0, MAX_CHARS));
}
