import { type Keys, sharedLength } from "./keys.ts";

const REMEMBERED = 64;
/** A few words that several customers happen to begin with are not worth a prefix of their own. */
const MIN_BEYOND_INSTRUCTIONS = 32;

export type Outline = { keys: Keys; instructionsEnd: number; historyEnd: number };

/** Finds, among the latest prompts, the prefixes that are common to several requests. It holds them in memory only. */
export class CommonPrefixes {
  #latest: Outline[] = [];

  /**
   * Records a prompt, and gives the length of its common prefix. Instructions and tools are common once a second
   * request has them. Messages are common only once three requests go on from them in different ways, as they do
   * from worked examples, and as the turns and retries of one conversation do not.
   */
  note({ keys, instructionsEnd, historyEnd }: Outline): number {
    const compared = this.#latest.map((other) => ({ other, shared: sharedLength(keys, other.keys) }));
    const others = compared.filter(({ other, shared }) => shared < Math.min(other.historyEnd, historyEnd));
    const latest = { keys: Int32Array.from(keys), instructionsEnd, historyEnd };
    this.#latest = [...others.map(({ other }) => other), latest].slice(-REMEMBERED);

    const [, byThree = 0] = others.map(({ shared }) => shared).sort((a, b) => b - a);
    if (byThree >= instructionsEnd + MIN_BEYOND_INSTRUCTIONS) return byThree;
    return Math.min(instructionsEnd, Math.max(0, ...compared.map(({ shared }) => shared)));
  }
}
