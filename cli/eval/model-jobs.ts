import { setTimeout as sleep } from "node:timers/promises";
import type { ModelJobs, ModelReport, ProbeResult } from "../../shared/api/model-jobs.ts";
import type { PorchClient } from "../../shared/client.ts";
import { printable } from "../terminal.ts";

const LONGEST_POLL_MS = 2000;
const MAX_SHOWN = 600;

const isWorking = ({ running, problem }: ModelReport) => running && !problem;
const withOutcome = (probes: ProbeResult[], wanted: ProbeResult["outcome"]) =>
  probes.filter(({ outcome }) => outcome === wanted);

/** Has every probe sent, and waits for each model that is answering. Progress goes to stderr. */
async function runProbes(client: PorchClient): Promise<ModelJobs> {
  let report = await client.probeModels();
  let shown = "";
  for (let round = 1; report.models.some(isWorking); round++) {
    const probes = report.models.flatMap(({ probes }) => probes);
    const progress = `Probing: ${probes.length - withOutcome(probes, "pending").length} of ${probes.length} answered.`;
    if (progress !== shown) process.stderr.write(process.stderr.isTTY ? `\r${progress}` : `${progress}\n`);
    shown = progress;
    await sleep(Math.min(100 * round, LONGEST_POLL_MS));
    report = await client.modelJobs();
  }
  if (shown && process.stderr.isTTY) process.stderr.write("\n");
  return report;
}

function scoreOf(probes: ProbeResult[]): string {
  if (probes.length === 0) return "no probes";
  const passed = withOutcome(probes, "passed").length;
  const verdict = withOutcome(probes, "failed").length > 0 ? "failed" : passed < probes.length ? "pending" : "passed";
  return `${verdict} ${passed}/${probes.length}`;
}

const SETTING = { forced: "forced by the settings", off: "off in the settings" };

function tableOf({ jobs, probes, speed }: ModelReport): string[] {
  const languages = [...new Set(probes.map(({ language }) => language))];
  const rows = Object.entries(jobs).map(([job, standing]) => {
    const seconds = speed?.seconds[job];
    const notes = [
      speed?.too_slow.includes(job) && "too slow for REPLY_SECONDS",
      (standing === "forced" || standing === "off") && SETTING[standing],
    ];
    return [
      job,
      ...languages.map((language) =>
        scoreOf(probes.filter((probe) => probe.job === job && probe.language === language)),
      ),
      seconds === undefined ? "" : `${seconds} s`,
      notes.filter(Boolean).join("; "),
    ];
  });
  return [["job", ...languages, "a call"], ...rows].map((row) =>
    row
      .map((cell) => cell.padEnd(13))
      .join(" ")
      .trimEnd(),
  );
}

const shortened = (text: string) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}… (more in --json)` : text);

function describeFailure({ job, language, name, failure }: ProbeResult): string[] {
  const answer = failure?.answer ?? null;
  const said = answer === null ? "(the endpoint refused the prompt)" : shortened(answer) || "(nothing)";
  const lines = [...said.split("\n").filter((line) => line.trim()), ...(failure?.cut ? ["(cut short)"] : [])];
  return [`${job}, ${language}: ${name}`, ...lines.map((line) => `  > ${line}`)];
}

function describeModel(report: ModelReport): string {
  const { model, tier, kind, url, fallback, speed, quirks, probes, problem, running } = report;
  const rates = [
    speed?.prompt_tokens_per_second && `reads ${speed.prompt_tokens_per_second} tokens a second`,
    speed?.output_tokens_per_second && `writes ${speed.output_tokens_per_second} tokens a second`,
  ].filter(Boolean);
  const failures = withOutcome(probes, "failed").flatMap(describeFailure);
  const lines = [
    ...(running ? [`NOT FINISHED. ${problem}`] : []),
    ...(rates.length > 0 ? [`It ${rates.join(" and ")}.`] : []),
    ...(quirks.length > 0 ? [`Requests to it are adapted for: ${quirks.join(", ")}.`] : []),
    ...tableOf(report),
    ...(failures.length > 0 ? ["", "Failed probes, each with its answer:", ...failures] : []),
  ];
  const heading = `${model} (tier ${tier}, ${kind}${fallback ? ", fallback" : ""}) at ${url}`;
  return printable([heading, ...lines.map((line) => line && `  ${line}`)].join("\n"));
}

/** Prints what each model passed, its speed, and each probe that it failed. Throws if a model could not be probed. */
export async function printModelJobs(client: PorchClient, { json }: { json?: boolean | undefined }): Promise<void> {
  const report = await runProbes(client);
  if (report.models.length === 0) throw new Error("No chat model is set, so there is none to probe. Set TIER0_URL.");
  console.log(json ? JSON.stringify(report, null, 2) : report.models.map(describeModel).join("\n\n"));
  const stuck = report.models.find(({ running }) => running);
  if (stuck) throw new Error(`The probes of ${stuck.model} at ${stuck.url} did not finish. ${stuck.problem}`);
}
