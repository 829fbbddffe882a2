import Papa from "papaparse";
import type { Settings } from "../../../shared/settings.ts";
import { InputError } from "../../input-error.ts";
import { isTimeout, withDeadline } from "../../resilience/deadline.ts";
import { download } from "../../web/download.ts";
import { WebRefusal } from "../../web/web-refusal.ts";

/** A download is held three times over while it is put together. */
const MAX_BYTES = 20_000_000;
const TIMEOUT_MS = 60_000;

const HOW_TO_SHARE =
  'Share the file with anyone who has the link, or in Google Sheets choose File, Share, "Publish to web".';
const GOOGLE_SHEET =
  /^\/spreadsheets\/(?:u\/\d+\/)?d\/(e\/)?([\w-]+)(?:\/(?:u\/\d+\/)?(edit|view|preview|htmlview|pubhtml|pub)(?:\/.*)?|\/)?$/;

/** The CSV export of the Google Sheets tab that a link shows. Any other URL stays as it is. */
export function exportUrl(written: string): string {
  const url = URL.parse(written);
  const [, published, id] = (url?.hostname === "docs.google.com" && GOOGLE_SHEET.exec(url.pathname)) || [];
  if (!url || !id || (url.searchParams.get("output") ?? "html") !== "html") return written;
  const gid = new URLSearchParams(url.hash.slice(1)).get("gid") ?? url.searchParams.get("gid");
  const query = new URLSearchParams(published ? { output: "csv" } : { format: "csv" });
  if (gid) query.set("gid", gid);
  if (gid && published) query.set("single", "true");
  return `https://docs.google.com/spreadsheets/d/${published ? `e/${id}/pub` : `${id}/export`}?${query}`;
}

/** Whether a delimited file stops with fewer cells than each of the rows before. An export pads all its rows. */
export function endsMidRow(bytes: Uint8Array): boolean {
  const tail = new TextDecoder().decode(bytes.subarray(-8000));
  if (/[\r\n\]}]\s*$|\0/.test(tail)) return false;
  const lines = tail.split(/\r?\n/).slice(-6);
  const { data, meta } = Papa.parse<string[]>(lines.slice(0, -1).join("\n"));
  const [last = []] = Papa.parse<string[]>(lines.at(-1) ?? "", { delimiter: meta.delimiter }).data;
  return data.length > 0 && data.every((row) => row.length > last.length);
}

/** Downloads a file of records whole, through the guard of the web tools. Throws `InputError`, whoever is at fault. */
export async function fetchSheet(written: string, settings: Settings): Promise<Uint8Array> {
  const file = await withDeadline(TIMEOUT_MS, (signal) =>
    download(exportUrl(written), settings, signal, { types: "any", maxBytes: MAX_BYTES }),
  ).catch((error: unknown) => {
    if (error instanceof WebRefusal && error.reason === "denied")
      throw new InputError(`${error.message} ${HOW_TO_SHARE}`);
    if (error instanceof InputError) throw error;
    const cause = isTimeout(error) ? `It took over ${TIMEOUT_MS / 1000} s.` : error instanceof Error && error.message;
    throw new InputError(`The file could not be fetched whole. ${cause || ""}`.trim());
  });
  if (file.truncated) throw new InputError(`The file is over ${MAX_BYTES / 1e6} MB. Download it, and import that.`);

  const start = new TextDecoder().decode(file.bytes.subarray(0, 200_000));
  if (!/^\s*<(?:!doctype|!--|html|head|body|meta|script|title|form|div)/i.test(start)) return file.bytes;
  const isSignIn =
    /^https?:\/\/(?:accounts|login)\.|log-?in|sign-?in/i.test(file.url) ||
    /type=["']?password|<title[^<]*(?:sign|log)[ -]?in/i.test(start);
  throw new InputError(
    isSignIn
      ? `The link leads to a sign-in page, so the file is not public. ${HOW_TO_SHARE}`
      : "The link leads to a web page, not to a file. Give the link that downloads it as CSV, XLSX or JSON.",
  );
}
