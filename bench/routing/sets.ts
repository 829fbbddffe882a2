import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { examples as byIntent } from "../../usecases/helpdesk/examples/index.ts";
import type { Example } from "../../worker/agent/routing/classifier.ts";

/** A labelled message. The public sets have no topics. */
export interface Case {
  text: string;
  intent: string;
  topic?: string;
}

/** The helpdesk's examples. Its own entry point imports YAML, which only the bundler can load. */
export const examples: Example[] = Object.entries(byIntent).flatMap(([intent, topics]) =>
  Object.entries(topics).flatMap(([topic, texts]) => texts.map((text) => ({ intent, topic, text }))),
);

const linesOf = (text: string) => text.trim().split(/\s*\n\s*/);

/** One message a line, under headings of the form `[intent topic]`. */
export function labelledSet(path: string): Case[] {
  return readFileSync(path, "utf8")
    .split(/^\[/m)
    .filter((section) => section.trim())
    .flatMap((section) => {
      const [heading, ...texts] = linesOf(section);
      const label = examples.find(({ intent, topic }) => heading === `${intent} ${topic}]`);
      if (!label) throw new Error(`${path}: [${heading} is not an intent and topic of the helpdesk.`);
      return texts.map((text) => ({ ...label, text }));
    });
}

const BITEXT_INTENTS: Record<string, string> = {
  track_order: "order_status",
  get_refund: "refund_request",
  check_refund_policy: "policy_question",
  check_payment_methods: "policy_question",
  check_cancellation_fee: "policy_question",
  delivery_options: "policy_question",
  cancel_order: "order_change",
  change_order: "order_change",
  change_shipping_address: "order_change",
  complaint: "complaint",
  contact_human_agent: "human_request",
};

const read = (folder: string, path: string) => readFileSync(join(folder, path), "utf8");

const bitextRows = (folder: string) =>
  Papa.parse<{ utterance: string; intent: string }>(read(folder, "bitext/dev.csv"), {
    header: true,
    skipEmptyLines: true,
  }).data;

/** The Bitext messages whose labels the helpdesk lacks, by label. */
export function unmappedBitext(folder: string): Map<string, string[]> {
  const rows = bitextRows(folder).filter(({ intent }) => !BITEXT_INTENTS[intent]);
  const byLabel = Map.groupBy(rows, ({ intent }) => intent);
  return new Map([...byLabel].map(([label, rows]) => [label, rows.map(({ utterance }) => utterance)]));
}

/** The Bitext rows whose labels the helpdesk has, and CLINC's out-of-scope queries. */
export function publicSets(folder: string): Record<string, Case[]> {
  return {
    Bitext: bitextRows(folder).flatMap((row) => {
      const intent = BITEXT_INTENTS[row.intent];
      return intent ? [{ text: row.utterance, intent }] : [];
    }),
    CLINC: linesOf(read(folder, "clinc/out-of-scope.txt")).map((text) => ({ text, intent: "unknown" })),
  };
}
