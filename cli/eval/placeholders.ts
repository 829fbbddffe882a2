import { LOOPBACK } from "../project.ts";

const DAY_MS = 86_400_000;

/** A copy of part of a set with `{fixture}` as the fixture's host and port, and `{today+N}` as that day's ISO date. */
export function withPlaceholders<Part>(part: Part, port: number | undefined, timeZone: string): Part {
  const today = Date.parse(new Intl.DateTimeFormat("en-CA", { timeZone }).format(Date.now()));
  const day = (ahead: number) => new Date(today + ahead * DAY_MS).toISOString().slice(0, 10);
  return JSON.parse(
    JSON.stringify(part)
      .replaceAll("{fixture}", `${LOOPBACK}:${port}`)
      .replace(/\{today\+(\d{1,4})\}/g, (_, ahead) => day(Number(ahead))),
  );
}
