import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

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

const Question = z.object({ question: z.string(), answers: z.array(z.object({ text: z.string() })) });
const Paragraph = z.object({ context: z.string(), qas: z.array(Question) });
const Xquad = z.object({ data: z.array(z.object({ title: z.string(), paragraphs: z.array(Paragraph) })) });

/** Every other article is left out, which makes its questions uncovered. A right quote holds the marked answer. */
export function xquadSuite(path: string): Suite {
  const { data } = Xquad.parse(JSON.parse(readFileSync(path, "utf8")));
  const isKept = (_: unknown, at: number) => at % 2 === 0;
  return {
    name: basename(path),
    language: basename(path).match(/\b([a-z]{2})\.json$/)?.[1] ?? "en",
    documents: data.filter(isKept).map(({ title, paragraphs }) => {
      const text = [`# ${title.replaceAll("_", " ")}`, ...paragraphs.map(({ context }) => context)].join("\n\n");
      return [title, new TextEncoder().encode(text)];
    }),
    cases: data.flatMap((article, at) =>
      article.paragraphs
        .flatMap(({ qas }) => qas)
        .map(({ question, answers }) => ({
          question,
          isRight: isKept(article, at)
            ? (quote: string) => answers.some(({ text }) => quote.includes(text))
            : undefined,
        })),
    ),
  };
}
