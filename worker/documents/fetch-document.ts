import type { Settings } from "../../shared/settings.ts";
import { InputError } from "../input-error.ts";
import { download } from "../web/download.ts";
import { MAX_DOCUMENT_BYTES } from "./limits.ts";

/** Downloads a page or a file whole, through the guard of the web tools. */
export async function fetchDocument(url: string, settings: Settings, signal: AbortSignal) {
  const file = await download(url, settings, signal, { types: "any", maxBytes: MAX_DOCUMENT_BYTES });
  if (file.truncated) throw new InputError(`The file is over ${MAX_DOCUMENT_BYTES / 1e6} MB. Split it.`);
  return file;
}
