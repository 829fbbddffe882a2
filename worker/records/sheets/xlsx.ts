import { InputError } from "../../input-error.ts";
import { firstLines, type Sheet, type Source } from "./sheet.ts";
import { type DateSystem, type Format, formatOf } from "./xlsx-formats.ts";
import { sheetLines, withMergesFilled } from "./xlsx-sheet.ts";
import { sharedStrings } from "./xlsx-strings.ts";
import { entryNames, readXml } from "./zipped-xml.ts";

const MAX_SHEETS = 100;
/** Excel's own limit is 65,490 cell formats. */
const MAX_LISTED = 70_000;

/** Opens a workbook without unzipping its sheets. Throws `InputError` for any other archive. */
export function openWorkbook(zip: Uint8Array): Source {
  const names = entryNames(zip);
  const find = (path: string) => names.find((name) => name.replaceAll("\\", "/").toLowerCase() === path.toLowerCase());
  const [index, links] = [find("xl/workbook.xml"), find("xl/_rels/workbook.xml.rels")];
  if (!index || !links) throw notAWorkbook(names);

  const relations = elementsOf(zip, links, ["Relationship"]).map(({ Id, Type = "", Target = "" }) => ({
    id: Id,
    type: Type.slice(Type.lastIndexOf("/") + 1),
    part: find(Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`),
  }));
  const partFor = (wanted: string) => relations.find(({ type }) => type === wanted)?.part;
  const listed = elementsOf(zip, index, ["sheet", "workbookPr"]);
  if (listed.length > MAX_SHEETS) throw new InputError(`The workbook has over ${MAX_SHEETS} sheets. Save one as CSV.`);
  const dates: DateSystem = listed.some(({ date1904 }) => date1904 === "1" || date1904 === "true") ? 1904 : 1900;
  const book = {
    zip,
    dates,
    string: sharedStrings(zip, partFor("sharedStrings")),
    formats: formatsOf(zip, partFor("styles")),
  };

  const sheets = listed.flatMap(({ name, state = "visible", ...attributes }): Sheet[] => {
    const link = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
    const part = relations.find(({ id, type }) => id === link && type === "worksheet")?.part;
    if (name === undefined || !part) return [];
    const top = () => firstLines(sheetLines(book, part));
    const lines = () => withMergesFilled(sheetLines(book, part), zip, part);
    return [{ name, isHidden: state !== "visible", top, lines }];
  });
  return { format: "xlsx", sheets: () => sheets };
}

function notAWorkbook(names: string[]): InputError {
  const saveAs = (format: string) => new InputError(`The file is ${format}. Save it as XLSX or CSV, and import that.`);
  if (names.includes("content.xml")) return saveAs("an OpenDocument file (.ods)");
  if (names.includes("xl/workbook.bin")) return saveAs("a binary Excel workbook (.xlsb)");
  if (names.some((name) => name.endsWith(".iwa"))) return saveAs("an Apple Numbers file");
  if (names.includes("[Content_Types].xml")) return saveAs("an Office document, but not a workbook");
  return new InputError("The file is a ZIP archive. Unzip it, and import the CSV or XLSX file inside.");
}

/** The attributes of each element with one of these tags. */
function elementsOf(zip: Uint8Array, part: string, tags: string[]): Record<string, string>[] {
  const elements: Record<string, string>[] = [];
  readXml(zip, part, {
    open(tag, attributes) {
      if (tags.includes(tag) && elements.length < MAX_LISTED) elements.push(attributes);
    },
  });
  return elements;
}

/** By the style numbers that cells carry. */
function formatsOf(zip: Uint8Array, part: string | undefined): Format[] {
  if (!part) return [];
  const codes = new Map<string | undefined, string | undefined>();
  const formats: Format[] = [];
  let isCellStyle = false;
  readXml(zip, part, {
    open(tag, { numFmtId, formatCode }) {
      if (formats.length + codes.size > MAX_LISTED) return;
      if (tag === "numFmt") codes.set(numFmtId, formatCode?.slice(0, 255));
      else if (tag === "cellXfs") isCellStyle = true;
      else if (tag === "xf" && isCellStyle) formats.push(formatOf(Number(numFmtId), codes.get(numFmtId)));
    },
    close(tag) {
      if (tag === "cellXfs") isCellStyle = false;
    },
  });
  return formats;
}
