import type { Variables } from "../dev-vars.ts";

/** The text of a file for wrangler's `--env-file`, from which each value is read back exactly. */
export function formatEnvFile(variables: Variables): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${encode(name, value)}\n`)
    .join("");
}

/** The format expands `$NAME`, has three kinds of quote, and has no way to escape one of them. */
function encode(name: string, value: string): string {
  const text = value.replaceAll("$", "\\$");
  const quotes = /\\[nr]/.test(text) ? ["'", "`"] : ["'", "`", '"'];
  const quote = quotes.find((candidate) => !text.includes(candidate));
  if (quote && !/\r|\\$/.test(text)) return quote + text + quote;
  if (!/[#\r\n]|^['"`]/.test(text)) return text;
  throw new Error(
    `Bad setting. ${name}: wrangler cannot read this mix of quotes, backslashes and "#". Change the value.`,
  );
}
