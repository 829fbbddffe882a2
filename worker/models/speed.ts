import type { ModelJob } from "../../shared/settings.ts";

/** One answered call. */
export interface Timing {
  /** The prompt's estimated tokens. */
  size: number;
  /** Those that the server says it read, less those that it had cached. */
  freshTokens: number;
  answerTokens: number;
  firstTokenMs: number | null;
  totalMs: number;
}

interface Rate {
  tokens: number;
  ms: number;
}

/** What a job's calls are like, on average. */
interface Habit {
  size: number;
  freshTokens: number;
  answerTokens: number;
}

/** How fast an endpoint has been, with recent calls counting most. */
export interface Speed {
  prompt: Rate;
  output: Rate;
  habits: Partial<Record<ModelJob, Habit>>;
  /** For how long a job's last call had run when it was cancelled. */
  overruns: Partial<Record<ModelJob, number>>;
  at: number;
}

export const UNMEASURED: Speed = {
  prompt: { tokens: 0, ms: 0 },
  output: { tokens: 0, ms: 0 },
  habits: {},
  overruns: {},
  at: 0,
};

/** The weight that earlier calls keep beside a new one, which also halves as they age. */
const KEPT = 0.7;
const HALF_LIFE_MS = 30_000;
/** To split the time of an answer that came all at once: how many prompt tokens cost as much as one of output. */
const PROMPT_TOKENS_AN_OUTPUT = 10;
/** A cancelled call would have needed longer, by a share that cannot be known. */
const OVERRUN_FACTOR = 1.5;

export function withTiming(speed: Speed, job: ModelJob, timing: Timing, now: number): Speed {
  const { freshTokens, answerTokens, totalMs } = timing;
  const promptMs =
    timing.firstTokenMs ?? (totalMs * freshTokens) / (freshTokens + PROMPT_TOKENS_AN_OUTPUT * answerTokens);
  const kept = KEPT * 0.5 ** (Math.max(0, now - speed.at) / HALF_LIFE_MS);
  const add = (rate: Rate, tokens: number, ms: number) => ({
    tokens: kept * rate.tokens + tokens,
    ms: kept * rate.ms + ms,
  });
  const blend = (key: keyof Habit) => KEPT * (speed.habits[job] ?? timing)[key] + (1 - KEPT) * timing[key];
  const habit = { size: blend("size"), freshTokens: blend("freshTokens"), answerTokens: blend("answerTokens") };
  const { [job]: _answered, ...overruns } = speed.overruns;
  return {
    prompt: add(speed.prompt, freshTokens, promptMs),
    output: add(speed.output, answerTokens, totalMs - promptMs),
    habits: { ...speed.habits, [job]: habit },
    overruns,
    at: now,
  };
}

export function withOverrun(speed: Speed, job: ModelJob, ms: number): Speed {
  return { ...speed, overruns: { ...speed.overruns, [job]: Math.max(ms, speed.overruns[job] ?? 0) } };
}

const msAToken = ({ tokens, ms }: Rate) => (tokens > 0 ? ms / tokens : 0);

export const tokensASecond = ({ tokens, ms }: Rate) => (ms > 0 ? (1000 * tokens) / ms : null);

/** How long a call should take. What has not been measured counts for nothing, so a new model is tried. */
export function estimateMs(
  speed: Speed,
  job: ModelJob,
  { size, maxTokens }: { size: number; maxTokens: number },
): number {
  const habits = Object.values(speed.habits);
  const mean = (key: keyof Habit) => habits.reduce((sum, habit) => sum + habit[key], 0) / Math.max(1, habits.length);
  const habit = speed.habits[job] ?? {
    size: mean("size"),
    freshTokens: mean("freshTokens"),
    answerTokens: Math.min(maxTokens, mean("answerTokens")),
  };
  // The ratio corrects both for the server's tokenizer and for the prefix that it keeps cached.
  const freshTokens = (size * habit.freshTokens) / Math.max(1, habit.size);
  const measured = freshTokens * msAToken(speed.prompt) + habit.answerTokens * msAToken(speed.output);
  return Math.max(measured, OVERRUN_FACTOR * (speed.overruns[job] ?? 0));
}

/** How long the job's usual call takes, or 0 if it has made none. */
export const usualMs = (speed: Speed, job: ModelJob) =>
  estimateMs(speed, job, { size: speed.habits[job]?.size ?? 0, maxTokens: 0 });
