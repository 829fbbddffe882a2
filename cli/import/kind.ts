import type { PorchClient } from "../../shared/client.ts";
import type { ConnectionOptions } from "../connection.ts";
import type { InputFile } from "../input-files.ts";

export interface ImportOptions extends ConnectionOptions {
  usecase?: string;
  replace?: boolean;
  dryRun?: boolean;
  every?: string;
  map?: string[];
  sheet?: string;
  country?: string;
  dateOrder?: string;
  decimal?: string;
  json?: boolean;
}

/** How one file fared: the API's answer, and the same in words. */
export interface Report {
  ok: boolean;
  answer: object;
  text: string;
}

export interface Kind {
  extensions: string[];
  /** What to say on stderr as a file is begun. */
  progress?(file: InputFile): string;
  /** Refuses, before anything is sent, a request in which one file would undo another. */
  check(files: InputFile[], options: ImportOptions): void;
  send(client: PorchClient, file: InputFile, options: ImportOptions): Promise<Report>;
}
