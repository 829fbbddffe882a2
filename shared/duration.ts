import { z } from "zod";

const SECONDS = { d: 86_400, h: 3600, m: 60, s: 1 };
const UNITS = new Map(Object.entries(SECONDS));

/** A span such as `90s`, `15m`, `1h` or `7d`, in seconds. */
export const Duration = z
  .string()
  .regex(/^[1-9]\d{0,5}[smhd]$/, "must be a number with s, m, h or d, such as 30m or 7d")
  .transform((text) => Number.parseInt(text, 10) * (UNITS.get(text.slice(-1)) ?? 1));

/** Whole seconds as `Duration` reads them, in the largest unit that is exact. */
export function showDuration(seconds: number): string {
  const [unit, size] = [...UNITS].find(([, size]) => seconds % size === 0) ?? ["s", 1];
  return `${seconds / size}${unit}`;
}
