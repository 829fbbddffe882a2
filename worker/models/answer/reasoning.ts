const TAG = "(?:seed:)?(?:think|thinking|thought|thoughts|reasoning|reflection|analysis|scratchpad)";

/** The marks that model families put round their reasoning. The group holds one that opens. */
const MARK = new RegExp(
  [
    String.raw`(<${TAG}(?:\s[^<>]{0,80})?>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING|channel)\|?>)`,
    String.raw`</${TAG}\s?>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>|<channel\|>`,
  ].join("|"),
  "gi",
);

/** Harmony's last channel, with its special tokens or, where the server drops those, without. */
const FINAL_CHANNEL = /<\|channel\|>\s?final\b[^<]{0,40}(?:<\|constrain\|>[^<]{0,40})?<\|message\|>|assistantfinal/g;

const WRAPPING = /<\/?(?:answer|final)>|<\|start\|>assistant|<\|\w{1,30}\|>/g;

/** A model's text without its reasoning. A mark that is never opened or never closed takes all before or after it. */
export function withoutReasoning(text: string): string {
  const final = [...text.matchAll(FINAL_CHANNEL)].at(-1);
  const spoken = final ? text.slice(final.index + final[0].length) : text;
  let [kept, depth, from] = ["", 0, 0];
  for (const { 0: mark, 1: opens, index } of spoken.matchAll(MARK)) {
    if (depth === 0) kept = opens ? kept + spoken.slice(from, index) : "";
    depth = opens ? depth + 1 : Math.max(0, depth - 1);
    from = index + mark.length;
  }
  return (depth === 0 ? kept + spoken.slice(from) : kept).replace(WRAPPING, "").trim();
}
