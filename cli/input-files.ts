import { readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";

export interface InputFile {
  /** A file's path, or a URL. */
  path: string;
  /** Its path inside the folder that was named, its base name when the file itself was, or the URL. */
  name: string;
}

/** Hidden files, the lock files of an open Office document, and what Windows and macOS leave in folders. */
const CLUTTER = /^(?:\.|~\$)|^(?:Thumbs\.db|desktop\.ini|__MACOSX)$/;

export const isUrl = (path: string) => /^https?:\/\//i.test(path);

/**
 * The files that `paths` stand for, in a stable order. A file or URL that is named is taken. A folder gives its files
 * with one of `extensions` at any depth, and the rest as `skipped`; clutter is left out of both.
 */
export function findInputFiles(paths: string[], extensions: string[]): { files: InputFile[]; skipped: string[] } {
  const files: InputFile[] = [];
  const skipped: string[] = [];
  const walk = (folder: string, prefix: string) => {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !CLUTTER.test(name));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      const wanted = extensions.includes(extname(path).toLowerCase());
      if (entry.isDirectory()) walk(path, `${prefix}${entry.name}/`);
      else if (wanted && statSync(path, { throwIfNoEntry: false })?.isFile())
        files.push({ path, name: prefix + entry.name });
      else skipped.push(path);
    }
  };
  for (const path of paths) {
    if (isUrl(path)) {
      files.push({ path, name: path });
      continue;
    }
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error(`There is no file or folder at ${path}.`);
    if (stats.isDirectory()) walk(path, "");
    // A shell's `*.docx` matches lock files too.
    else if (!basename(path).startsWith("~$")) files.push({ path, name: basename(path) });
  }
  return { files, skipped };
}
