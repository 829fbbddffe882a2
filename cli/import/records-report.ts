import type { ImportPreview, ImportResult } from "../../shared/api/orders.ts";
import { counted } from "../terminal.ts";

const MAX_LISTED_ROWS = 50;

/** An import's answer in words, to follow the file's name. */
export function describeImport({ imported, rejected, notes = [], preview }: ImportResult, noun: string): string {
  const would = preview ? "would be " : "";
  const counts = [`${counted(imported, noun)} ${would}imported`];
  if (rejected.length > 0) counts.push(`${counted(rejected.length, "row")} rejected`);
  if (preview?.drops) counts.push(`${counted(preview.drops, `stored ${noun}`)} dropped`);
  const unlisted = rejected.length - MAX_LISTED_ROWS;
  const details = [
    ...(preview ? describePreview(preview, noun) : []),
    ...rejected.slice(0, MAX_LISTED_ROWS).map(({ row, reason }) => `row ${row}: ${reason}`),
    ...(unlisted > 0 ? [`and ${counted(unlisted, "more row")}. --json lists them all.`] : []),
    ...notes.map((note) => `Note: ${note}`),
  ];
  return [counts.join(", ") + (preview ? ". Nothing was stored." : ""), ...details.map((line) => `  ${line}`)].join(
    "\n",
  );
}

function describePreview(
  { format, sheet, header_row, mapping, ignored, records, ...preview }: ImportPreview,
  noun: string,
) {
  const source = [
    format.toUpperCase(),
    preview.export && `a ${preview.export} export`,
    sheet && `sheet "${sheet}"`,
    header_row && `headings in row ${header_row}`,
  ];
  const width = Math.max(...Object.keys(mapping).map(({ length }) => length));
  return [
    `Read as ${source.filter(Boolean).join(", ")}:`,
    ...Object.entries(mapping).map(([field, heading]) => `  ${field.padEnd(width)} <- ${heading}`),
    ...(ignored.length > 0 ? [`Ignored: ${ignored.join(", ")}`] : []),
    ...(records.length > 0 ? [`First ${noun}s:`, ...records.map((record) => `  ${summaryOf(record)}`)] : []),
  ];
}

function summaryOf(record: ImportPreview["records"][number]): string {
  const money = new Intl.NumberFormat("en", { style: "currency", currency: record.currency, currencyDisplay: "code" });
  const show = (minor: number) => money.format(minor / 10 ** (money.resolvedOptions().maximumFractionDigits ?? 2));
  const parts =
    "sku" in record
      ? [
          record.sku,
          record.name,
          show(record.price_minor),
          record.stock === null ? "stock not counted" : `${record.stock} in stock`,
        ]
      : [
          record.order_id,
          [record.customer_id, record.email, record.phone].filter(Boolean).join(" ") || "no customer",
          record.lines.map(({ item, quantity }) => `${quantity} × ${item}`).join(", "),
          show(record.amount_minor),
          record.status,
          record.created_at,
        ];
  return parts.filter(Boolean).join(" | ");
}
