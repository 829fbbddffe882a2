import type { Block } from "../documents/blocks.ts";
import type { SearchLanguage } from "./language.ts";
import { inferStructure } from "./plain-text.ts";
import { endsSentence, splitSentences } from "./sentences.ts";

/** The least that can be quoted: a sentence, or some items of a list after the words that introduce it. */
export interface Sentence {
  text: string;
  /** Sentences of one paragraph or list share this number. */
  paragraph: number;
  /** It is a fragment that only its heading gives sense to. */
  bare?: true;
}

/** Consecutive sentences under one heading. */
export interface Chunk {
  /** From the document's title down to the nearest heading. */
  headings: string[];
  sentences: Sentence[];
}

/** Short paragraphs share a chunk of about this size. */
const CHUNK_CHARS = 600;
/** A longer paragraph has a chunk to itself, and is cut only beyond this. */
const PARAGRAPH_CHARS = 1800;
const LIST_CHARS = 260;
const MAX_HEADING_CHARS = 200;

/** Cuts a document at its headings, and a long section between paragraphs or sentences. */
export function chunkDocument(document: Block[], language: SearchLanguage): Chunk[] {
  return sectionsOf(inferStructure(document)).flatMap(({ headings, blocks }) =>
    pack(sentencesOf(blocks, language), language).map((sentences) => ({ headings, sentences })),
  );
}

/** The chunk as plain text, under its headings. */
export function chunkText({ headings, sentences }: Chunk): string {
  return [...headings, sentences.map(({ text }) => text).join(" ")].join("\n");
}

interface Section {
  headings: string[];
  blocks: Block[];
}

function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [{ headings: [], blocks: [] }];
  let path: { level: number; text: string }[] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.kind !== "heading") {
      sections.at(-1)?.blocks.push(block);
      continue;
    }
    path = path.filter(({ level }) => level < block.level);
    const next = blocks[at + 1];
    // A heading with nothing under it is a statement in large type.
    const isStatement =
      !next || (next.kind === "heading" && next.level <= block.level) || block.text.length > MAX_HEADING_CHARS;
    if (!isStatement && block.text) path.push(block);
    sections.push({
      headings: path.map(({ text }) => text),
      blocks: isStatement ? [{ kind: "paragraph", lines: [block.text] }] : [],
    });
  }
  return sections;
}

function sentencesOf(blocks: Block[], language: SearchLanguage): Sentence[] {
  const sentences: Sentence[] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.kind === "heading") continue;
    const last = sentences.at(-1);
    const lead = last?.text.endsWith(":") ? last : undefined;
    const paragraph = last && (lead || block.kind === "list") ? last.paragraph : at;
    const parts = block.kind === "list" ? block.items : block.lines;
    const texts = parts.flatMap((part) => splitSentences(part, language));
    if (lead && texts.length > 0) sentences.pop();

    if (block.kind === "list" && (lead || !parts.every(isFullSentence))) {
      const items = parts.flatMap((item) => (item.length > CHUNK_CHARS ? splitSentences(item, language) : item));
      for (const group of groupItems(items)) {
        sentences.push(lead ? { text: `${lead.text} ${group}`, paragraph } : { text: group, paragraph, bare: true });
      }
    } else {
      for (const [nth, text] of texts.entries()) {
        const fits = lead && nth === 0 && lead.text.length < CHUNK_CHARS;
        if (lead && nth === 0 && !fits) sentences.push(lead);
        sentences.push({ text: fits ? `${lead.text} ${text}` : text, paragraph });
      }
    }
  }
  return sentences.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

const isFullSentence = (item: string) => endsSentence(item) && item.split(" ").length > 5;

/** As a table's row is written: "Zone: 4, Express: $12". */
export const isRow = (item: string) => /: .*, .*: /.test(item.slice(0, LIST_CHARS));

/** A short list is quoted whole, and a long one in parts. The rows of a long table stand alone, to be looked up. */
function groupItems(items: string[]): string[] {
  const room = items.join("").length > LIST_CHARS && items.every(isRow) ? 0 : LIST_CHARS;
  const groups: string[] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last === undefined || last.length + item.length > room) groups.push(item);
    else groups[groups.length - 1] = `${last}${/[.,;:!?]$/.test(last) ? "" : ";"} ${item}`;
  }
  return groups.map((group) => (endsSentence(group) ? group : `${group.replace(/[,;]$/, "")}.`));
}

/** A chunk may run over so as not to part a sentence from the one that it leans on or limits. */
function pack(sentences: Sentence[], language: SearchLanguage): Sentence[][] {
  const paragraphs = Map.groupBy(sentences, ({ paragraph }) => paragraph);
  const chunks: Sentence[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const [at, sentence] of sentences.entries()) {
    const { text, paragraph } = sentence;
    const sameParagraph = sentences[at - 1]?.paragraph === paragraph;
    const attached =
      language.leansBack.test(text) || language.contrasts.test(text) || (sameParagraph && language.limits.test(text));
    const coming = sameParagraph ? [sentence] : (paragraphs.get(paragraph) ?? []);
    const room = (sameParagraph ? PARAGRAPH_CHARS : CHUNK_CHARS) + (attached ? CHUNK_CHARS : 0);
    if (coming.reduce((total, next) => total + next.text.length, size) > room) {
      chunks.push([]);
      size = 0;
    }
    chunks.at(-1)?.push(sentence);
    size += text.length + 1;
  }
  return chunks;
}
