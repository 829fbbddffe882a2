import { expect, it } from "vitest";
import { InputError } from "../input-error.ts";
import { decodeText } from "./decode.ts";

const TEXT = "Café “crème” costs €5.\r\n";
const utf16 = (text: string) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-8 with a DOS end-of-file byte", Buffer.from(`${TEXT}\x1a`)],
  ["text in terminal colours", Buffer.from(`\x1b[32m${TEXT}\x1b[0m`)],
  ["UTF-16LE", utf16(`\ufeff${TEXT}`)],
  ["UTF-16BE", utf16(`\ufeff${TEXT}`).swap16()],
  ["UTF-16LE with no mark", utf16(TEXT)],
  ["UTF-16BE with no mark", utf16(TEXT).swap16()],
  ["Windows-1252", Buffer.from("Caf\xe9 \x93cr\xe8me\x94 costs \x805.\r\n", "latin1")],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

it.each([
  ["a PDF", Buffer.from("%PDF-1.4 plain looking"), /PDF/],
  ["an Office document", Buffer.from("PK\x03\x04"), /Office/],
  ["other binary data", Uint8Array.from({ length: 256 }, (_, at) => 255 - at).subarray(3), /binary/],
  ["cut UTF-16", utf16(`\ufeff${TEXT}`).subarray(0, -1), /UTF-16LE/],
  ["UTF-8 with a stray byte, sooner than garble it", Buffer.concat([Buffer.from(TEXT), Buffer.of(0xe9)]), /mixes/],
])("refuses %s", (_, bytes, cause) => {
  expect(() => decodeText(bytes)).toThrow(InputError);
  expect(() => decodeText(bytes)).toThrow(cause);
});
