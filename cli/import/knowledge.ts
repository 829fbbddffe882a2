import { readFileSync } from "node:fs";
import { MAX_DOCUMENT_BYTES, type StoredDocument } from "../../shared/api/knowledge.ts";
import { clip } from "../../shared/text.ts";
import { isUrl } from "../input-files.ts";
import { counted } from "../terminal.ts";
import type { Kind } from "./kind.ts";

const PREVIEW = { lines: 20, width: 110 };

export const knowledge: Kind = {
  extensions: [".md", ".markdown", ".txt", ".html", ".htm", ".pdf", ".docx", ".pptx"],
  progress: ({ path }) => `${isUrl(path) ? "Fetching" : "Reading"} ${path}`,
  check(files, { replace }) {
    if (replace)
      throw new Error("--replace is for orders and products. A document always replaces the one with its name.");
    for (const [name, same] of Map.groupBy(files, (file) => file.name)) {
      if (same.length === 1) continue;
      const paths = same.map(({ path }) => path).join(" and ");
      throw new Error(`${paths} would share the source name "${name}". Rename one, or name a folder above them.`);
    }
  },
  async send(client, { path, name }, { usecase, dryRun }) {
    const query = { usecase, source: name, dry_run: dryRun };
    const bytes = isUrl(path) ? undefined : readFileSync(path);
    if (bytes && bytes.length > MAX_DOCUMENT_BYTES) {
      const error = `The file is over ${MAX_DOCUMENT_BYTES / 2 ** 20} MiB. Split it, or export it with smaller pictures.`;
      return { ok: false, answer: { error }, text: `not imported. ${error}` };
    }
    const answer = await (bytes ? client.uploadDocument(bytes, query) : client.importDocument({ ...query, url: path }));
    return { ok: true, answer, text: describe(answer) };
  },
};

function describe({ source, chunks, warnings = [], preview }: StoredDocument): string {
  const lines = [
    `${counted(chunks, "passage")} ${preview ? "would be " : ""}stored as ${source}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  if (preview) {
    const text = preview.text.split("\n").filter(Boolean);
    lines.push(`Read as ${preview.format}, in the language "${preview.language}":`);
    lines.push(...text.slice(0, PREVIEW.lines).map((line) => `| ${clip(line, PREVIEW.width)}`));
    if (text.length > PREVIEW.lines)
      lines.push(`${counted(text.length - PREVIEW.lines, "more line")}. --json gives all.`);
  }
  return lines.join("\n  ");
}
