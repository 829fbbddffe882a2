import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";

const Question = z.object({ question: z.string(), answers: z.array(z.object({ text: z.string() })) });
const Paragraph = z.object({ context: z.string(), qas: z.array(Question) });
const Xquad = z.object({ data: z.array(z.object({ title: z.string(), paragraphs: z.array(Paragraph) })) });

export type Article = ReturnType<typeof readXquad>["articles"][number];

/** Reads a file in SQuAD's format. Its name ends in its language, as in `xquad.es.json`. */
export function readXquad(path: string) {
  const parsed = Xquad.safeParse(JSON.parse(readFileSync(path, "utf8")));
  if (!parsed.success) throw new Error(`${path} is not in XQuAD's format: ${z.prettifyError(parsed.error)}`);
  return {
    language: basename(path).match(/\b([a-z]{2})\.json$/)?.[1] ?? "en",
    articles: parsed.data.data.map(({ title, paragraphs }) => ({
      title,
      markdown: [`# ${title.replaceAll("_", " ")}`, ...paragraphs.map(({ context }) => context)].join("\n\n"),
      questions: paragraphs.flatMap(({ context, qas }) =>
        qas.map(({ question, answers }) => ({
          question,
          title,
          paragraph: context,
          holdsAnswer: (text: string) => answers.some((answer) => text.includes(answer.text)),
        })),
      ),
    })),
  };
}
