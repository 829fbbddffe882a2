/** One case a line, with ` → ` between its input and what is expected. */
export const cases = (text: string) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.split(" → "));
