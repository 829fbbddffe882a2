/** Passes text through up to the first stop sequence, holding back an ending that may turn out to begin one. */
export class StopScanner {
  readonly #stops: string[];
  #held = "";
  stopped = false;

  constructor(stops: string[]) {
    this.#stops = stops;
  }

  /** Takes the next piece, and returns the text that is now safe to send. */
  push(piece: string): string {
    const text = this.#held + piece;
    const starts = this.#stops.map((stop) => text.indexOf(stop)).filter((index) => index >= 0);
    if (starts.length > 0) {
      this.stopped = true;
      this.#held = "";
      return text.slice(0, Math.min(...starts));
    }
    let safe = 0;
    while (safe < text.length && !this.#stops.some((stop) => stop.startsWith(text.slice(safe)))) safe++;
    this.#held = text.slice(safe);
    return text.slice(0, safe);
  }

  /** The text still held when generation ends. */
  get rest(): string {
    return this.#held;
  }
}
