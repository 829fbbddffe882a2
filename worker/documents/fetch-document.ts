import { MAX_DOCUMENT_BYTES } from "../../shared/api/knowledge.ts";
import type { Settings } from "../../shared/settings.ts";
import { InputError } from "../input-error.ts";
import { type Download, download } from "../web/download.ts";
import { inMib, tooLarge } from "./limits.ts";

const DOWNLOAD_SECONDS = 60;

/** Downloads a page or a file whole, through the guard of the web tools. */
export async function fetchDocument(url: string, settings: Settings, signal: AbortSignal): Promise<Download> {
  const file = await download(url, settings, signal, { types: "any", maxBytes: MAX_DOCUMENT_BYTES });
  if (file.truncated) throw tooLarge(`is over ${inMib(MAX_DOCUMENT_BYTES)}`);
  return file;
}

/** As `fetchDocument`, where a site that is down or slow is an `InputError` too, for its owner to read. */
export async function fetchForImport(url: string, settings: Settings): Promise<Download> {
  const signal = AbortSignal.timeout(DOWNLOAD_SECONDS * 1000);
  try {
    return await fetchDocument(url, settings, signal);
  } catch (error) {
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    const cause = signal.aborted ? `it took over ${DOWNLOAD_SECONDS} seconds` : error.message.replace(/\.$/, "");
    throw new InputError(
      `Could not download from ${URL.parse(url)?.host}: ${cause}. Check the address, and try again.`,
    );
  }
}
