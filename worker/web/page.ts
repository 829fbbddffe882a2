import { clip } from "../../shared/text.ts";
import { decodePage } from "./charset.ts";
import type { Download } from "./download.ts";
import type { Sentence } from "./excerpts.ts";
import { type Locales, quotableSentences } from "./quotable.ts";
import { type Block, type PageDocument, type Readable, readHtml, readPlainText, tidy } from "./readable.ts";

const MAX_LINE_CHARACTERS = 400;

/** A downloaded page. Only HTML has a `document`. */
export type ParsedPage = Readable & { document?: PageDocument };

/** A title, a snippet or a link's text, less what the input guard would block. */
export const quotableLine = (text: string, locales: Locales) =>
  quotableSentences(clip(tidy(text), MAX_LINE_CHARACTERS), locales).join(" ");

export async function parsePage({ bytes, contentType, truncated }: Download): Promise<ParsedPage> {
  const source = decodePage(bytes, contentType);
  const isHtml = contentType ? contentType.includes("html") : source.trimStart().startsWith("<");
  const page = isHtml ? await readHtml(source) : readPlainText(source);
  return { ...page, truncated: truncated || page.truncated };
}

function withinLimit(blocks: Block[], most: number): Block[] {
  let room = most;
  return blocks.flatMap((block) => {
    const kept = room > 0 ? [{ ...block, text: clip(block.text, room) }] : [];
    room -= block.text.length;
    return kept;
  });
}

/** About `most` characters of a page, a line to a heading or paragraph, less what the input guard would block. */
export function quotablePage(page: Readable, locales: Locales, most: number) {
  const blocks = withinLimit(page.blocks, most);
  const lines = blocks.map((block) => ({ ...block, kept: quotableSentences(block.text, locales) }));
  return {
    title: quotableLine(page.title, locales),
    text: lines
      .map(({ kept }) => kept.join(" "))
      .filter(Boolean)
      .join("\n"),
    truncated: page.truncated || blocks.length < page.blocks.length || blocks.at(-1)?.text !== page.blocks.at(-1)?.text,
    sentences: lines
      .filter(({ isHeading }) => !isHeading)
      .flatMap(({ kept, heading }) => kept.map((text): Sentence => ({ text, heading: heading.slice(0, 200) }))),
  };
}
