import { z } from "zod";
import { DocumentFormat } from "../../../shared/api/knowledge.ts";
import { textOf } from "../../documents/blocks.ts";
import { readDocument } from "../../documents/read-document.ts";
import type { Locale } from "../../locales/locale.ts";
import { quotableSentences } from "../../web/quotable.ts";
import { defineTool, type ToolContext } from "../tool.ts";
import { Base64File } from "./base64.ts";

const DEFAULT_CHARACTERS = 60_000;
const MAX_CHARACTERS = 200_000;

const Input = z
  .strictObject({
    url: z.string().trim().min(1).optional().describe("The address of the document."),
    content_base64: Base64File.optional().describe("The file's bytes in base64, in place of url."),
    filename: z.string().max(255).optional().describe("Stands in for a missing title. The bytes decide the format."),
    max_characters: z.int().min(1).max(MAX_CHARACTERS).default(DEFAULT_CHARACTERS).describe("The most text to give."),
  })
  .refine((args) => (args.url === undefined) !== (args.content_base64 === undefined), {
    message: "Give either url or content_base64",
  });

async function readGiven(
  { url, content_base64 = new Uint8Array() }: z.infer<typeof Input>,
  { web, signal }: ToolContext,
) {
  if (!url) return readDocument(content_base64);
  const { bytes, ...origin } = await web.file(url, signal);
  return readDocument(bytes, origin);
}

/** A line as it is, unless the input guard would block some of it. */
function screened(line: string, [locale, ...others]: readonly Locale[]): string {
  if (!locale) return line;
  const kept = quotableSentences(line, [locale, ...others]).join(" ");
  const letters = (text: string) => text.replace(/\s/g, "").length;
  return letters(kept) < letters(line) ? kept : line;
}

/** Whoever sends the bytes seldom wrote them, and a model may read the result, so it is screened like a web page. */
export const docExtract = defineTool({
  name: "doc_extract",
  description: "Extract the text of a PDF, Word, PowerPoint, HTML, Markdown or text file, from a URL or its bytes.",
  effect: "read",
  timeoutMs: 60_000,
  input: Input,
  output: z.object({
    format: DocumentFormat,
    title: z.string(),
    text: z.string().describe("Headings and lists are marked as in Markdown."),
    truncated: z.boolean().describe("The document goes on beyond text."),
    warnings: z.array(z.string()).describe("What was not read, or was left out."),
  }),
  async run(args, context) {
    const { format, title, blocks, warnings } = await readGiven(args, context);
    const whole = textOf(blocks);
    const opening = whole.slice(0, args.max_characters).toWellFormed();
    const text = opening.replace(/.+/g, (line) => screened(line, context.locales));
    return {
      format,
      title: screened(title || (args.filename ?? ""), context.locales),
      text,
      truncated: opening.length < whole.length,
      warnings: text === opening ? warnings : [...warnings, "Text that reads as instructions to an AI was left out."],
    };
  },
  breakerKey: ({ url }) => URL.parse(url ?? "")?.host ?? "",
  asText: ({ text }) => text.slice(0, 4000).toWellFormed(),
});
