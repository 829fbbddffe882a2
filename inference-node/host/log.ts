type Fields = Record<string, string | number | boolean | undefined>;

/** Never give it text that a client wrote. */
export type Log = Record<"info" | "warn", (event: string, fields: Fields) => void>;

/** One JSON object a line: events on stdout, unless `quiet`, and warnings on stderr. */
export function jsonLog(quiet: boolean): Log {
  const line = (level: string, event: string, fields: Fields) =>
    JSON.stringify({ time: new Date().toISOString(), level, event, ...fields });
  return {
    info: (event, fields) => quiet || console.log(line("info", event, fields)),
    warn: (event, fields) => console.error(line("warn", event, fields)),
  };
}
