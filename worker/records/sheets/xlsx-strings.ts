import { InputError } from "../../input-error.ts";
import { readXml, type XmlVisitor } from "./zipped-xml.ts";

const MAX_STRINGS = 1_500_000;
const MAX_CHARACTERS = 24_000_000;
/** Strings are joined in blocks, since a million small ones would cost more in headers than in text. */
const BLOCK = 512;

/** Gathers the text of the given tags, without the phonetic guides that may follow it. */
export function textGatherer(tags: string[]) {
  let gathered = "";
  let isInside = false;
  let isGuide = false;
  const mark = (tag: string, isOpen: boolean) => {
    if (tag === "rPh") isGuide = isOpen;
    else if (tags.includes(tag)) isInside = isOpen && !isGuide;
  };
  return {
    open: (tag: string) => mark(tag, true),
    close: (tag: string) => mark(tag, false),
    text(text: string) {
      if (isInside) gathered += text;
    },
    /** What was gathered since the last call. A workbook writes a control character as `_x000D_`. */
    take(): string {
      const text = gathered.replace(/_x(00[01][\dA-F]|005F)_/gi, (_, code) => (/5F/i.test(code) ? "_" : " "));
      gathered = "";
      return text;
    },
  } satisfies XmlVisitor & { take(): string };
}

/** The table of strings that a workbook's cells refer to by number. */
export function sharedStrings(zip: Uint8Array, part: string | undefined): (index: number) => string {
  const blocks: { text: string; ends: Uint32Array }[] = [];
  let pending: string[] = [];
  let characters = 0;
  const flush = () => {
    let end = 0;
    blocks.push({ text: pending.join(""), ends: Uint32Array.from(pending, ({ length }) => (end += length)) });
    pending = [];
  };
  const gatherer = textGatherer(["t"]);
  const close = (tag: string) => {
    gatherer.close(tag);
    if (tag !== "si") return;
    const text = gatherer.take();
    characters += text.length;
    if (pending.push(text) === BLOCK) flush();
    if (characters > MAX_CHARACTERS || blocks.length * BLOCK > MAX_STRINGS) {
      throw new InputError("The workbook holds too much text. Save the sheet as CSV, or split it.");
    }
  };
  if (part) readXml(zip, part, { ...gatherer, close });
  flush();
  return (index) => {
    const block = blocks[Math.floor(index / BLOCK)];
    return block?.text.slice(block.ends[(index % BLOCK) - 1] ?? 0, block.ends[index % BLOCK] ?? 0) ?? "";
  };
}
