import { posix } from "node:path";
import { clean } from "../blocks.ts";
import { childrenOf, type Element, findAll, parseMarkup, textIn } from "../markup.ts";
import type { Zip } from "./zip.ts";

const PIECE_BYTES = 65_536;

/** A part of an Office file, with what it refers to. */
export interface Part {
  /** Its root element, if the file has such a part. `take` is as for `parseMarkup`. */
  read(take?: (element: Element, parent: Element) => boolean): Element | undefined;
  /** The address of a link. */
  address(id: string | undefined): string | undefined;
  /** Another part, by the id of the relationship or the last word of its type. */
  related(idOrType: string | undefined): Part | undefined;
}

function* decoded(bytes: Uint8Array): Generator<string> {
  const decoder = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8");
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    yield decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true });
  }
}

/** The empty path is the package itself. */
export function openPart(zip: Zip, path = ""): Part {
  const folder = posix.dirname(path);
  const parse = (name: string, take?: Parameters<Part["read"]>[0]) => {
    const bytes = zip.read(name.toLowerCase());
    return bytes && childrenOf(parseMarkup(decoded(bytes), { xml: true, take }))[0];
  };
  const targets = new Map<string | undefined, string | undefined>();
  for (const { attributes } of childrenOf(parse(posix.join(folder, "_rels", `${posix.basename(path)}.rels`)))) {
    targets.set(attributes.Id, attributes.Target).set(attributes.Type?.split("/").at(-1), attributes.Target);
  }
  return {
    read: (take) => parse(path, take),
    address: (id) => id && targets.get(id),
    related(key) {
      const target = key && targets.get(key);
      return target ? openPart(zip, posix.resolve("/", folder, target).slice(1)) : undefined;
    },
  };
}

/** An attribute, whatever prefix its writer chose. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  const { attributes = {} } = element ?? {};
  const prefixed = Object.keys(attributes).find((key) => key.endsWith(`:${name}`));
  return attributes[prefixed ?? name];
}

export const titleOf = (zip: Zip) => clean(textIn(findAll(openPart(zip, "docProps/core.xml").read(), "title")[0]));
