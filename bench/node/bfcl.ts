import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";

// The Berkeley Function Calling Leaderboard's files, by the Gorilla team.

const Json = z.record(z.string(), z.unknown());
const Question = z.object({
  id: z.string(),
  question: z.tuple([z.array(z.object({ role: z.enum(["system", "user"]), content: z.string() }))]),
  function: z.array(z.object({ name: z.string(), description: z.string(), parameters: Json })),
});
const Accepted = z.record(z.string(), z.array(z.unknown()));
const Answer = z.object({ id: z.string(), ground_truth: z.array(z.record(z.string(), Accepted)) });

export type Call = { name: string; arguments: Record<string, unknown> };

export type Case = {
  messages: z.infer<typeof Question>["question"][0];
  tools: z.infer<typeof Question>["function"];
  expected: z.infer<typeof Answer>["ground_truth"];
};

const TYPES: Record<string, string | undefined> = { dict: "object", float: "number", tuple: "array", any: undefined };

export function readCases(dir: string, category: string): Case[] {
  const lines = (file: string) =>
    readFileSync(join(dir, file), "utf8")
      .split("\n")
      .filter((line) => line.trim());
  const asJsonSchema = (key: string, value: unknown) =>
    key === "type" && typeof value === "string" && value in TYPES ? TYPES[value] : value;
  const answers =
    category === "irrelevance" ? [] : lines(`${category}.answers.jsonl`).map((line) => Answer.parse(JSON.parse(line)));
  return lines(`${category}.jsonl`).map((line) => {
    const { id, question, function: tools } = Question.parse(JSON.parse(line, asJsonSchema));
    return { messages: question[0], tools, expected: answers.find((answer) => answer.id === id)?.ground_truth ?? [] };
  });
}

/** Whether the calls are the expected ones, in any order. An accepted value of "" means that it may be left out. */
export function isRight(calls: Call[], { expected }: Case): boolean {
  const plain = (value: unknown) =>
    typeof value === "string" ? value.toLowerCase().replace(/[\s,./_*^-]/g, "") : value;
  const fits = (call: Call, accepted: z.infer<typeof Accepted> | undefined) =>
    accepted !== undefined &&
    Object.keys({ ...accepted, ...call.arguments }).every((name) =>
      accepted[name]?.some((value) => isDeepStrictEqual(plain(value), plain(call.arguments[name] ?? ""))),
    );
  return calls.length === expected.length && expected.every((one) => calls.some((call) => fits(call, one[call.name])));
}
