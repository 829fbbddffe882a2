import { readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";

export interface InputFile {
  path: string;
  /** Its path inside the folder that was named, or its base name when the file itself was. */
  name: string;
}

/**
 * The files that `paths` stand for, in a stable order. A file that is named is always taken. A folder gives its files
 * with one of `extensions` at any depth, and the rest as `skipped`; hidden entries are left out of both.
 */
export function findInputFiles(paths: string[], extensions: string[]): { files: InputFile[]; skipped: string[] } {
  const files: InputFile[] = [];
  const skipped: string[] = [];
  const walk = (folder: string, prefix: string) => {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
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
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error(`There is no file or folder at ${path}.`);
    if (stats.isDirectory()) walk(path, "");
    else files.push({ path, name: basename(path) });
  }
  return { files, skipped };
}
