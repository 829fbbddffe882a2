import { languagesWith } from "../../shared/api/health.ts";
import { counted, printable } from "../terminal.ts";
import type { Report } from "./report.ts";
import type { Share } from "./usage.ts";

const percent = (rate: number) => `${Number((rate * 100).toFixed(1))}%`;
const shown = ({ count, total, rate }: Share) => (rate === null ? "none" : `${count}/${total} (${percent(rate)})`);
const indented = (text: string) => text.replaceAll("\n", "\n      ");
const section = (title: string, lines: string[]) => (lines.length > 0 ? [title, ...lines, ""] : []);

function showFailure({ set, name, where, failed_runs, broken, transcript }: Report["failures"][number]): string[] {
  return [
    `FAILED ${set}: ${name} (${counted(failed_runs, "run")}; ${where})`,
    ...transcript.flatMap(({ speaker, thread, message, reply, outcome, intent, tools }) => [
      `  ${speaker}${thread === speaker ? "" : ` in ${thread}`}> ${indented(message)}`,
      `    < ${indented(reply)}`,
      `      [${[outcome, intent, tools.join(" ")].filter(Boolean).join(" | ")}]`,
    ]),
    ...broken.map(({ step, check, detail }) => `  ✗ step ${step}, ${check}: ${detail}`),
    "",
  ];
}

function showConfusion(confusion: Report["confusion"]): string[] {
  const rows = Object.entries(confusion);
  if (rows.length === 0) return [];
  const intents = [...new Set([...Object.keys(confusion), ...rows.flatMap(([, row]) => Object.keys(row))])];
  const width = Math.max(...intents.map(({ length }) => length));
  const cell = (value: number | string) => String(value).padStart(5);
  return [
    " ".repeat(width + 6) + intents.map((_, at) => cell(at + 1)).join(""),
    ...intents.map((expected, at) => {
      const cells = intents.map((got) => cell(confusion[expected]?.[got] ?? "·"));
      return `${cell(at + 1)} ${expected.padEnd(width)}${cells.join("")}`;
    }),
  ];
}

function scenarioFigures(report: Report): [string, string][] {
  const { scenarios, invariants, latency_ms } = report;
  const tokens = Object.entries(report.tokens).map(
    ([tier, use]) => `${tier}: ${use.prompt_tokens} in, ${use.completion_tokens} out, ${counted(use.calls, "call")}`,
  );
  return [
    [`Scenarios, pass^${report.runs}`, `${shown(scenarios.pass_k)}; the threshold is ${percent(scenarios.threshold)}`],
    ...Object.entries(scenarios.by_set).map(([set, share]): [string, string] => [`  ${set}`, shown(share)]),
    ["Single runs passed", shown(scenarios.pass_1)],
    ["Unconfirmed writes", `${invariants.unconfirmed_writes} in ${counted(invariants.turns, "turn")}`],
    ["Wrong amounts", `${invariants.wrong_amounts} in ${counted(invariants.turns, "turn")}`],
    ["Latency", latency_ms.p50 === null ? "none" : `p50 ${latency_ms.p50} ms, p95 ${latency_ms.p95} ms`],
    ["Tokens", tokens.join("; ") || "none"],
    ...Object.entries(report.rungs).map(([job, rungs]): [string, string] => [
      `Rungs, ${job}`,
      Object.entries(rungs)
        .map(([rung, share]) => `${rung} ${shown(share)}`)
        .join(", "),
    ]),
    ["Model drafts rejected", shown(report.drafts_rejected)],
    ["Routed with no chat model", shown(report.routed_without_model)],
  ];
}

function figures(report: Report): string[] {
  const { routing } = report;
  const rows: [string, string][] = report.models.map((health) => {
    const { tier, model, jobs } = health;
    const held = Object.keys(jobs).flatMap((job) => {
      const languages = languagesWith(health, job);
      return languages.length > 0 ? `${job} in ${languages.join("+")}` : [];
    });
    return [`Model, tier ${tier}`, `${model} (jobs: ${held.join(", ") || "none"})`];
  });
  if (rows.length === 0) rows.push(["Model", "none"]);
  if (report.scenarios.pass_k.total > 0) rows.push(...scenarioFigures(report));
  if (routing.accuracy.total > 0) {
    rows.push(["Routing", `${shown(routing.accuracy)}; the threshold is ${percent(routing.threshold)}`]);
    rows.push(["  by a chat model", shown(routing.by_model)]);
  }
  if (report.skipped.length > 0) rows.push(["Skipped", counted(report.skipped.length, "scenario")]);
  return rows.map(([label, value]) => `  ${label.padEnd(27)} ${value}`);
}

/** The report for a terminal: what went wrong first, and the figures last. */
export function showReport(report: Report): string {
  const { misrouted, skipped, comments } = report;
  const lines = [
    ...report.failures.flatMap(showFailure),
    ...section(
      "Misrouted",
      misrouted.map(
        ({ text, where, expected, got }) => `  ${JSON.stringify(text)}: ${got}, not ${expected} (${where})`,
      ),
    ),
    ...section(
      "Skipped",
      skipped.map(({ set, name, reason }) => `  ${set}: ${name}: ${reason}`),
    ),
    ...section(
      "The judge's comments, which have no vote",
      comments.map(({ set, name, comment }) => `  ${set}: ${name}: ${indented(comment)}`),
    ),
    ...section("Confusion matrix (rows: expected; columns: routed)", showConfusion(report.confusion)),
    ...section(`${report.usecase}${report.degraded ? ", degraded" : ""}`, figures(report)),
    report.passed
      ? `Passed${skipped.length > 0 ? `, with ${counted(skipped.length, "scenario")} skipped` : ""}.`
      : `Failed: ${report.reasons.join("; ")}.`,
  ];
  return printable(lines.join("\n"));
}
