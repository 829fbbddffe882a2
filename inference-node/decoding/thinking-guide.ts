import { type Guide, UNGUIDED } from "./guide.ts";
import { bytesOf, type Vocabulary } from "./vocabulary.ts";

/** Lets a model think freely up to `close`, writes `gap`, and only then applies the answer's guide. */
export function afterThinking(vocabulary: Vocabulary, { close, gap }: { close: string; gap: string }, answer: Guide) {
  const closing = bytesOf(close);
  const fixed = (tokens: readonly number[]): Guide =>
    tokens.length === 0 ? answer : { ...UNGUIDED, jump: () => tokens, after: () => fixed(tokens.slice(1)) };
  const thinking = (tail: string): Guide => {
    const overshoots = (token: number) => {
      const bytes = tail + vocabulary.spell(token);
      return bytes.includes(closing) && !bytes.endsWith(closing);
    };
    return {
      ...UNGUIDED,
      standIn: answer.standIn && UNGUIDED,
      restrict(logits) {
        // An answer that ended here would be empty.
        for (const token of vocabulary.ends) logits[token] = -Infinity;
        if (tail.includes(closing.slice(0, 2)))
          for (const token of logits.keys()) if (overshoots(token)) logits[token] = -Infinity;
      },
      after(token) {
        const bytes = tail + vocabulary.spell(token);
        return bytes.includes(closing) ? fixed(vocabulary.encode(gap)) : thinking(bytes.slice(-closing.length));
      },
    };
  };
  return thinking("");
}
