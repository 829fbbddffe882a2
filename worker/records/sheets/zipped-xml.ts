import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { Parser } from "htmlparser2";
import { InputError } from "../../input-error.ts";
import { MAX_ROW_LENGTH } from "./sheet.ts";

/** A sheet of 50,000 rows and 80 columns unzips to about 130 MiB. It is never held whole, so this bounds time. */
const MAX_PART_BYTES = 256 * 1024 * 1024;
/** Deflate can grow this a thousandfold. */
const PUSH_BYTES = 4096;
const MAX_ENTRIES = 5000;
const MAX_DEPTH = 50;

const damaged = () => new InputError("The workbook is damaged or cut short. Save it again as XLSX or CSV.");
const tooLarge = () =>
  new InputError(`The workbook unzips to over ${MAX_PART_BYTES / 2 ** 20} MiB. Split it and import each part.`);

/** Tags are named without their namespace's prefix. */
export interface XmlVisitor {
  open?(tag: string, attributes: Record<string, string>): void;
  text?(text: string): void;
  close?(tag: string): void;
}

export function entryNames(zip: Uint8Array): string[] {
  const names: string[] = [];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (originalSize > MAX_PART_BYTES) throw tooLarge();
    if (names.push(name) > MAX_ENTRIES) throw new InputError(`The archive holds over ${MAX_ENTRIES} files.`);
    return false;
  };
  orDamaged(() => unzipSync(zip, { filter }));
  return names;
}

/** An entry's text as it is unzipped. Sizes are counted, since those that an archive declares may be false. */
export function* entryText(zip: Uint8Array, name: string): Generator<string> {
  const decoder = new TextDecoder();
  const pieces: string[] = [];
  let size = 0;
  let isDone = false;
  const unzip = new Unzip((entry) => {
    if (entry.name !== name) return;
    entry.ondata = (error, data, final) => {
      if (error) throw error;
      size += data.length;
      pieces.push(decoder.decode(data, { stream: !final }));
      isDone = final;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; !isDone; at += PUSH_BYTES) {
    if (at >= zip.length) throw damaged();
    orDamaged(() => unzip.push(zip.subarray(at, at + PUSH_BYTES), at + PUSH_BYTES >= zip.length));
    if (size > MAX_PART_BYTES) throw tooLarge();
    yield* pieces.splice(0);
  }
}

/** A parser to write pieces to. It refuses nesting and runs of text that no spreadsheet writes. */
export function xmlWriter({ open, text, close }: XmlVisitor): (piece: string) => void {
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  let depth = 0;
  let sinceTag = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH) throw damaged();
        open?.(local(tag), attributes);
      },
      ontext: text,
      onclosetag(tag) {
        depth -= 1;
        sinceTag = 0;
        close?.(local(tag));
      },
    },
    { xmlMode: true },
  );
  return (piece) => {
    if (sinceTag > MAX_ROW_LENGTH) throw damaged();
    sinceTag += piece.length;
    parser.write(piece);
  };
}

export function readXml(zip: Uint8Array, name: string, visitor: XmlVisitor): void {
  const write = xmlWriter(visitor);
  for (const piece of entryText(zip, name)) write(piece);
}

function orDamaged(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
}
