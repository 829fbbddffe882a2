import { InputError } from "../../input-error.ts";
import type { Content } from "../document.ts";
import { SPREADSHEET, SUPPORTED } from "../unsupported.ts";
import { readDocx } from "./docx.ts";
import { openPart, titleOf } from "./parts.ts";
import { readPptx } from "./pptx.ts";
import { damaged, openZip } from "./zip.ts";

/** Reads a ZIP archive that is a Word or PowerPoint file, and says what any other is. */
export function readOffice(bytes: Uint8Array): Content & { format: "docx" | "pptx" } {
  const zip = openZip(bytes);
  const root = openPart(zip);
  const path = root.address("officeDocument")?.replace(/^\//, "") ?? "";
  const mainPart = (usual: string) => openPart(zip, path.startsWith(usual.slice(0, 4)) ? path : usual);
  const holds = (start: string) => zip.names.some((name) => name.startsWith(start));

  if (path.startsWith("word/") || holds("word/document"))
    return { format: "docx", title: titleOf(zip), ...readDocx(mainPart("word/document.xml")) };
  if (holds("ppt/")) return { format: "pptx", title: titleOf(zip), ...readPptx(zip, mainPart("ppt/presentation.xml")) };

  const declared = new TextDecoder().decode(zip.read("mimetype")?.subarray(0, 100));
  if (holds("xl/") || declared.includes("spreadsheet")) {
    throw new InputError(SPREADSHEET);
  }
  if (declared || holds("index/document.iwa")) {
    throw new InputError("The file is an OpenDocument, EPUB or iWork file. Export it as DOCX, PPTX or PDF.");
  }
  if (holds("[content_types].xml") && !path) throw damaged();
  throw new InputError(`The file is a ZIP archive. Unzip it and import what it holds. ${SUPPORTED}`);
}
