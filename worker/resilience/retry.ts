const BACKOFF_MS = [50, 200];

/** The one retry policy: up to three tries with jittered backoff, for errors that `isBlip` accepts. */
export async function retry<T>(attempt: () => Promise<T>, isBlip: (error: unknown) => boolean): Promise<T> {
  for (const pause of BACKOFF_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBlip(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
    }
  }
  return attempt();
}
