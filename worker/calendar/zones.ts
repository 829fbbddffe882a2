const DAY_MS = 24 * 60 * 60_000;

/** What a clock in the zone shows at an instant, as `YYYY-MM-DDTHH:mm`. */
export function wallTime(instant: number, timeZone: string): string {
  // Sweden writes dates as ISO 8601 does.
  return new Date(instant)
    .toLocaleString("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" })
    .replace(" ", "T");
}

/**
 * The instant at which a clock in the zone shows `YYYY-MM-DDTHH:mm`. It is the first of two when the clocks go back,
 * and null for a time that they skip or a day that the month lacks.
 */
export function instantOf(wall: string, timeZone: string): number | null {
  const asUtc = Date.parse(`${wall}Z`);
  if (Number.isNaN(asUtc)) return null;
  const candidates = [asUtc - DAY_MS, asUtc + DAY_MS].map(
    (near) => asUtc - (Date.parse(`${wallTime(near, timeZone)}Z`) - near),
  );
  return candidates.find((instant) => !Number.isNaN(instant) && wallTime(instant, timeZone) === wall) ?? null;
}
