import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { readXquad } from "../retrieval/xquad.ts";

/** Documents, and questions to ask of them. A question that they do not cover has no `isRight`. */
export interface Suite {
  name: string;
  /** Of the thread that the questions are asked in. */
  language: string;
  documents: [source: string, bytes: Uint8Array][];
  cases: { question: string; isRight?: (quote: string) => boolean }[];
}

const Labelled = z.array(
  z.object({
    documents: z.array(z.string()),
    language: z.string().default("en"),
    covered: z.record(z.string(), z.string()),
    uncovered: z.array(z.string()),
  }),
);

/** Reads a file such as `held-out.yaml`. */
export function labelledSuites(path: string): Suite[] {
  return Labelled.parse(parse(readFileSync(path, "utf8"))).map(({ documents, language, covered, uncovered }) => ({
    language,
    name: documents.map((folder) => basename(folder.replace(/\/demo\/knowledge$/, ""))).join(" + "),
    documents: documents.flatMap((folder) =>
      readdirSync(folder).map((file): [string, Uint8Array] => [file, readFileSync(join(folder, file))]),
    ),
    cases: [
      ...Object.entries(covered).map(([question, pattern]) => ({
        question,
        isRight: (quote: string) => new RegExp(pattern, "is").test(quote),
      })),
      ...uncovered.map((question) => ({ question })),
    ],
  }));
}

/** Every other article is left out, which makes its questions uncovered. A right quote holds the marked answer. */
export function xquadSuite(path: string): Suite {
  const { language, articles } = readXquad(path);
  const isKept = (_: unknown, at: number) => at % 2 === 0;
  return {
    name: basename(path),
    language,
    documents: articles.filter(isKept).map(({ title, markdown }) => [title, new TextEncoder().encode(markdown)]),
    cases: articles.flatMap((article, at) =>
      article.questions.map(({ question, holdsAnswer }) => ({
        question,
        isRight: isKept(article, at) ? holdsAnswer : undefined,
      })),
    ),
  };
}
