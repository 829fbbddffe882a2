import { Match } from "../constraint/match.ts";
import type { Calls } from "./answer-rule.ts";
import type { ToolCall } from "./syntax.ts";

type Candidate = { tool: Calls["tools"][number]; match: Match };

/** Parts an answer, as it is written, into prose and whole tool calls. */
export class CallReader {
  readonly #calls: Calls;
  readonly #afterProse: boolean;
  readonly #start: Candidate[];
  #candidates: Candidate[] = [];
  #held = "";
  #seen: "nothing" | "prose" | "call" = "nothing";

  /** Under a response format a call must open the answer, or a string inside it could be taken for one. */
  constructor(calls: Calls, hasFormat: boolean) {
    this.#calls = calls;
    this.#afterProse = !hasFormat && calls.syntax.tags.length > 0;
    this.#start = calls.tools.map((tool) => ({ tool, match: Match.of(tool.rule) }));
  }

  push(text: string): { prose: string; calls: ToolCall[] } {
    const found = { prose: "", calls: [] as ToolCall[] };
    for (const character of text) {
      this.#candidates = advance(this.#candidates, character);
      if (this.#candidates.length === 0) {
        found.prose += this.#release();
        if (this.#afterProse || this.#seen !== "prose") this.#candidates = advance(this.#start, character);
      }
      this.#held += character;
      if (this.#candidates.length === 0) found.prose += this.#release();
      const whole = this.#candidates.find(({ match }) => match.complete);
      if (!whole) continue;
      found.calls.push({ name: whole.tool.name, arguments: this.#calls.syntax.parse(this.#held, whole.tool) });
      [this.#candidates, this.#held, this.#seen] = [[], "", "call"];
    }
    return found;
  }

  /** The prose that was held back. A call that was cut short is dropped, since it would not be valid. */
  end(): string {
    return this.#calls.required || this.#held.startsWith(this.#calls.syntax.opener) ? "" : this.#release();
  }

  #release(): string {
    const prose = this.#seen === "call" ? "" : this.#held;
    if (prose) this.#seen = "prose";
    this.#held = "";
    return prose;
  }
}

function advance(candidates: Candidate[], character: string): Candidate[] {
  return candidates.flatMap(({ tool, match }) => {
    const next = match.read(character);
    return next ? { tool, match: next } : [];
  });
}
