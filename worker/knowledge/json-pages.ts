const PAGE_CHARS = 30_000;

/**
 * Writes rows as JSON arrays for `json_each`. One parameter then carries many rows, where D1 allows
 * only 100 parameters, and each page stays within its 100 KB a statement.
 */
export function inJsonPages(rows: unknown[]): string[] {
  const pages: string[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const row of rows) {
    const json = JSON.stringify(row);
    if (size + json.length > PAGE_CHARS) {
      pages.push([]);
      size = 0;
    }
    pages.at(-1)?.push(json);
    size += json.length;
  }
  return pages.map((page) => `[${page.join(",")}]`);
}
