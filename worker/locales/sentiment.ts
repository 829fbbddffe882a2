/** Terms parted by commas, under their weight. */
export const weighted = (...groups: [weight: number, terms: string][]): [term: string, weight: number][] =>
  groups.flatMap(([weight, terms]) => terms.split(",").map((term): [string, number] => [term.trim(), weight]));

/** Emoji, which mean the same in each language. */
export const EMOJI = weighted(
  [2, "😀, 😃, 😄, 😁, 😊, 🙂, 😍, 🥰, 👍, 👏, 🎉, ❤"],
  [-2, "😠, 😡, 🤬, 😞, 😢, 🙁, 😤, 👎, 💩, 🤮"],
);
