/** Numbers are ids and amounts, which say nothing of what is wanted, so each reads as the same one. */
export const maskNumbers = (text: string) => text.replace(/#?\b(?:\p{L}{1,4}-?)?\d[\p{L}\d-]*/gu, "1234");

/** Character 3- to 5-grams, which survive typos, and whole words alone and in pairs. */
function gramsOf(text: string): Set<string> {
  const folded = maskNumbers(text)
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");
  const words = folded.toLowerCase().match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? [];
  const grams = new Set<string>();
  for (const [index, word] of words.entries()) {
    grams.add(`=${word}`).add(`=${words[index - 1] ?? "^"} ${word}`);
    const padded = ` ${word === "1234" ? "#" : word} `;
    for (let size = 3; size <= 5; size++) {
      for (let at = 0; at + size <= padded.length; at++) grams.add(padded.slice(at, at + size));
    }
  }
  return grams;
}

/** Gives a function from a text to its TF-IDF cosine with each example. */
export function indexNgrams(examples: readonly string[]): (text: string) => Float64Array {
  const postings = new Map<string, number[]>();
  const grams = examples.map(gramsOf);
  for (const [index, set] of grams.entries()) {
    for (const gram of set) {
      const holders = postings.get(gram);
      if (holders) holders.push(index);
      else postings.set(gram, [index]);
    }
  }
  const weight = (gram: string) => (Math.log((1 + examples.length) / (1 + (postings.get(gram)?.length ?? 0))) + 1) ** 2;
  const normOf = (set: Set<string>) => Math.sqrt([...set].reduce((sum, gram) => sum + weight(gram), 0)) || 1;
  const norms = grams.map(normOf);

  return (text) => {
    const set = gramsOf(text);
    const dots = new Float64Array(examples.length);
    for (const gram of set) {
      const shared = weight(gram);
      for (const index of postings.get(gram) ?? []) dots[index] = (dots[index] ?? 0) + shared;
    }
    const norm = normOf(set);
    return dots.map((dot, index) => dot / (norm * (norms[index] ?? 1)));
  };
}
