import { strToU8, zipSync } from "fflate";

/** Text is a shared string, a number is plain, and `xml` is what follows `<c r=".."`. */
export type TestCell = string | number | null | { xml: string };

export interface TestSheet {
  rows: TestCell[][];
  merges?: string[];
  hidden?: boolean;
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A number under the nth of a workbook's `formats`, counted from 1. */
export const styled = (value: number | string, style: number) => ({ xml: ` s="${style}"><v>${value}</v></c>` });

/** An XLSX file with sheets of up to 26 columns. A format is a code, or the id of a built-in one. */
export function workbook(
  sheets: Record<string, TestSheet>,
  { formats = [], date1904 = false }: { formats?: (string | number)[]; date1904?: boolean } = {},
): Uint8Array {
  const strings = new Map<string, number>();
  const cellXml = (cell: TestCell, reference: string) => {
    if (cell === null) return "";
    if (typeof cell === "object") return `<c r="${reference}"${cell.xml}`;
    if (typeof cell === "number") return `<c r="${reference}"><v>${cell}</v></c>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return `<c r="${reference}" t="s"><v>${strings.get(cell)}</v></c>`;
  };
  const sheetXml = ({ rows, merges = [] }: TestSheet) => {
    const lines = rows.map((row, y) => {
      const cells = row.map((cell, x) => cellXml(cell, `${String.fromCharCode(65 + x)}${y + 1}`));
      return row.length > 0 ? `<row r="${y + 1}">${cells.join("")}</row>` : "";
    });
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    return `<worksheet ${MAIN}><sheetData>${lines.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
  };

  const entries = Object.entries(sheets);
  const link = (id: string, type: string) => `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${id}.xml"/>`;
  const listed = entries.map(
    ([name, { hidden }], n) => `<sheet name="${name}" state="${hidden ? "hidden" : "visible"}" r:id="sheet${n}"/>`,
  );
  const ids = formats.map((format, n) => (typeof format === "number" ? format : 164 + n));
  const codes = formats.map((code, n) =>
    typeof code === "string" ? `<numFmt numFmtId="${ids[n]}" formatCode="${escaped(code)}"/>` : "",
  );
  const styles = [0, ...ids].map((id) => `<xf numFmtId="${id}"/>`);
  const parts = {
    ...Object.fromEntries(entries.map(([, sheet], n) => [`xl/sheet${n}.xml`, sheetXml(sheet)])),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><workbookPr date1904="${date1904}"/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${entries.map((_, n) => link(`sheet${n}`, "worksheet")).join("")}${link("styles", "styles")}${link("strings", "sharedStrings")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${codes.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/strings.xml": `<sst ${MAIN}>${[...strings.keys()].map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}
