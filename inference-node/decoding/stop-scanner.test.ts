import * as fc from "fast-check";
import { expect, test } from "vitest";
import { StopScanner } from "./stop-scanner.ts";

test("however a text is cut into pieces, what is sent is all of it up to a stop sequence", async () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(fc.array(word), fc.array(word, { maxLength: 3 }), (pieces, stops) => {
      const scanner = new StopScanner(stops);
      let seen = "";
      let sent = "";
      for (const piece of pieces) {
        seen += piece;
        sent += scanner.push(piece);
        if (scanner.stopped) break;
      }
      const starts = stops.filter((stop) => seen.includes(stop)).map((stop) => seen.indexOf(stop));
      expect(scanner.stopped).toBe(starts.length > 0);
      expect(sent + scanner.rest).toBe(seen.slice(0, Math.min(...starts)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
