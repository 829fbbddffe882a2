const BACKOFF_MS = [50, 200];

/**
 * The one retry policy: up to three tries with jittered backoff, for errors that `isBlip` accepts.
 * An error may name a time before which it must not be retried.
 */
export async function retry<T>(
  attempt: () => Promise<T>,
  isBlip: (error: unknown) => boolean,
  notBefore?: (error: unknown) => number | undefined,
): Promise<T> {
  for (const pause of BACKOFF_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBlip(error)) throw error;
      const asked = Math.max(0, (notBefore?.(error) ?? 0) - Date.now());
      await new Promise((resolve) => setTimeout(resolve, asked + pause * (0.5 + Math.random())));
    }
  }
  return attempt();
}
