import {
  bracketed,
  called,
  minus,
  modulo,
  negative,
  number,
  over,
  plus,
  raised,
  suffixed,
  THAT,
  times,
  usesThat,
  type Written,
} from "./written.ts";

/**
 * A way of saying something, and what it means. In a pattern `a|b` is a choice of signs, `a?` may be left out, and
 * `$name` is a rule, or a sign that has a value. A pattern that starts with `_` goes on from a match of its own rule.
 */
export type Form = [pattern: string, meaning: (...parts: Written[]) => Written | Written[] | null];

const [ONE, TWO, THREE] = [number("1"), number("2"), number("3")];
const [TWELVE, HUNDRED] = [number("12"), number("100")];
const same = (value: Written) => value;
const all = (...parts: Written[]) => parts;
/** In "add 5 and double it" the "and" starts a step, and does not go on with a list. */
const listed = (...parts: Written[]) => (parts.slice(1).some((part) => part !== THAT && usesThat(part)) ? null : parts);
const percent = (value: Written): Written => ({ ...suffixed("%")(value), isBare: true });
const shareOf = (part: Written, whole: Written): Written => ({ ...times(over(part, whole), HUNDRED), isShare: true });
const call = (name: Written, ...args: Written[]) => called(name.text, ...args);
const nearest = (value: Written, step: Written) => times(called("round", over(value, step)), step);

const part = (top: Written, bottom: Written): Written => ({ ...over(top, bottom), isPart: true });
const mixed = (whole: Written, top: Written, bottom: Written) =>
  Number(top.text) < Number(bottom.text) ? plus(whole, over(top, bottom)) : null;
/** "Divide 42 into 7" makes parts, but "divide 7 into 42" is said for the same sum. */
const intoParts = (whole: Written, parts: Written) =>
  Number(whole.text) < Number(parts.text) ? null : over(whole, parts);
const changed = (by: typeof plus) => (base: Written, amount: Written) =>
  amount.isPart ? times(base, by(ONE, amount)) : by(base, amount);
const [grown, shrunk] = [changed(plus), changed(minus)];

const tipOn = (rate: Written, bill: Written): Written => ({
  ...times(rate, bill),
  also: { label: "total", written: plus(bill, rate) },
});
const discounted = (price: Written, rate: Written): Written => ({
  ...minus(price, rate),
  also: { label: "discount", written: times(rate, price) },
});

const ON = "on|of|over|por|to|into|from";
const BY = "by|por|among|/|over";

/** Where two forms fit the same words, the earlier wins. */
export const FORMS: Record<string, Form[]> = {
  value: [
    ["$number", same],
    ["$constant", ({ text, binds }) => ({ text, binds })],
    ["that", () => THAT],
    ["( $sum )", bracketed],
    ["$function ( $items )", call],
    ["$number and? $number / $number", mixed],
    ["$number and $number $ordinal", mixed],
    ["$number and $ordinal", (whole, bottom) => mixed(whole, ONE, bottom)],
    ["$number $constant", times],
    ["dozen", () => TWELVE],
    ["_ dozen", (count) => times(count, TWELVE)],
    ["_ squared", (base) => raised(base, TWO)],
    ["_ cubed", (base) => raised(base, THREE)],
    ["_ !", suffixed("!")],
    ["_ °", suffixed("°")],
  ],
  rate: [["$value %", percent]],
  tip: [
    ["$rate of? tip", same],
    ["tip of|at? $rate", same],
  ],
  cut: [
    ["$rate of? off", same],
    ["off of? $rate", same],
  ],
  items: [
    ["$sum", same],
    ["_ , $sum", all],
  ],
  list: [
    ["of? ;? $factor ,|and $factor", listed],
    ["_ ,|and $factor", listed],
    ["_ , and $factor", listed],
  ],
  exponent: [
    ["^ $factor", same],
    ["to - $number", negative],
    ["to|^ $ordinal power?", same],
    ["to|^ $number power", same],
  ],
  factor: [
    ["$value $exponent", raised],
    ["$value", same],
    ["$rate", same],
    ["- $factor", negative],
    ["$rate of $factor", times],
    ["$cut on|of|over|to|into|from? $factor", (rate, price) => discounted(price, rate)],
    ["$ordinal off on|of? $factor", (parts, price) => shrunk(price, part(ONE, parts))],
    [`$tip ${ON} $factor`, tipOn],
    ["$number / $number of $factor", (top, bottom, whole) => times(over(top, bottom), whole)],
    ["( $sum ) of $factor", times],
    ["$number $ordinal of $factor", (top, bottom, whole) => times(over(top, bottom), whole)],
    ["$number $ordinal", part],
    ["$ordinal root of $factor", (degree, value) => called("root", value, degree)],
    ["root $ordinal of $factor", (degree, value) => called("root", value, degree)],
    ["$ordinal divide? of? $factor", (parts, whole) => over(whole, parts)],
    ["$ordinal", (parts) => ({ ...part(ONE, parts), isBare: true })],
    ["$function of? $factor", call],
    ["$function into|to? base $number of $factor", (name, base, value) => call(name, value, base)],
    ["$function of? $factor into|to? base $number", call],
    ["root of $factor", (value) => called("sqrt", value)],
    ["! of $factor", suffixed("!")],
    ["square of? $factor", (base) => raised(base, TWO)],
    ["cube of? $factor", (base) => raised(base, THREE)],
    ["double|twice of? $factor", (value) => times(TWO, value)],
    ["triple|thrice of? $factor", (value) => times(THREE, value)],
    ["halve $factor", (value) => over(value, TWO)],
    ["$statistic among? $list", call],
    ["add $list", (...parts) => parts.reduce(plus)],
    ["add $tip to|on $factor", (rate, bill) => plus(bill, rate)],
    ["add $sum to|with $factor", (added, base) => plus(base, added)],
    ["subtract|take $sum from|to|of $factor", (taken, base) => minus(base, taken)],
    ["multiply $list", (...parts) => parts.reduce(times)],
    ["multiply|* $sum by|por|with|* $factor", times],
    [`divide $sum ${BY} $factor`, over],
    ["divide $sum into $factor", intoParts],
    ["divide of $factor and $factor", over],
    ["divide $number $number", over],
    ["difference $factor and $factor", (a, b) => called("abs", minus(a, b))],
    [`remainder divide? $factor is? ${BY} $factor`, modulo],
    ["raise $sum $exponent", raised],
    ["raise $sum to $factor", raised],
    ["increase|raise $sum by|into? $factor", grown],
    ["decrease $sum by|into? $factor", shrunk],
    ["round $sum to $number places", (value, places) => called("round", value, places)],
    ["round $sum to cent", (value) => called("round", value, TWO)],
    ["round $sum to nearest $number", nearest],
    ["round $sum to whole", (value) => called("round", value)],
    ["round $value", (value) => called("round", value)],
  ],
  product: [
    ["$factor", same],
    ["$number at $number", times],
    ["_ *|por $factor", times],
    ["_ /|over|among $factor", over],
    ["_ mod $factor", modulo],
  ],
  sum: [
    ["$product", same],
    ["$product more $product", (added, base) => plus(base, added)],
    ["$product subtracted $product", (taken, base) => minus(base, taken)],
    ["_ + $product", plus],
    ["_ up $product", grown],
    ["_ down $product", shrunk],
    ["_ -|subtract $product", minus],
    ["_ +|with $tip", plus],
    ["_ -|with|at|is $cut", discounted],
  ],
  /** What may open a message. */
  question: [
    ["share of $sum is|; $sum", (whole, some) => shareOf(some, whole)],
    ["share ;? $sum of $factor", shareOf],
    ["$sum is? share of $sum", shareOf],
    ["$sum of|/|over $factor is? share", shareOf],
    [
      "$product is? share",
      (value) => (value.isBare && !/^0\.\d+$/.test(value.text) ? null : { ...times(value, HUNDRED), isShare: true }),
    ],
    ["change from|of|among $sum to|and $sum", (before, after) => shareOf(minus(after, before), before)],
    ["from $sum to $sum ,|;? ;? ;? change", (before, after) => shareOf(minus(after, before), before)],
    ["drop from|of $sum to $sum", (before, after) => shareOf(minus(before, after), before)],
    ["$sum is $rate whose", over],
    ["$rate whose ; $sum", (rate, some) => over(some, rate)],
    ["tip on|of|por $factor at|with $rate", (bill, rate) => tipOn(rate, bill)],
    ["* $sum fits $sum", (size, whole) => over(whole, size)],
    ["$list summed", (...parts) => parts.reduce(plus)],
    ["add $sum + $product", plus],
    ["subtract $sum - $product", minus],
    ["with $cut on|of|from? $factor", (rate, price) => discounted(price, rate)],
    ["take|to? $sum", same],
  ],
  /** What may be said of the result so far without naming it. */
  step: [
    ["to that $step", same],
    ["+|add $product", (value) => plus(THAT, value)],
    ["increase|up by|into? $product", (value) => grown(THAT, value)],
    ["-|subtract $product", (value) => minus(THAT, value)],
    ["decrease|down by|into? $product", (value) => shrunk(THAT, value)],
    ["+|add|with $tip", (rate) => plus(THAT, rate)],
    ["-|subtract|take|with? $cut", (rate) => discounted(THAT, rate)],
    ["take? $number off|away", (value) => minus(THAT, value)],
    ["take? $tip", (rate) => tipOn(rate, THAT)],
    ["multiply|* by|por $factor", (value) => times(THAT, value)],
    ["*|por $factor", (value) => times(THAT, value)],
    [`divide ${BY}|into $factor`, (value) => over(THAT, value)],
    ["divide|/|among|over $factor", (value) => over(THAT, value)],
    ["divide that? into $ordinal", (parts) => over(THAT, parts)],
    ["divide that $number", (parts) => over(THAT, parts)],
    ["mod $factor", (value) => modulo(THAT, value)],
    ["raise? $exponent", (exponent) => raised(THAT, exponent)],
    ["raise? that? square|squared", () => raised(THAT, TWO)],
    ["raise? that? cube|cubed", () => raised(THAT, THREE)],
    ["double", () => times(THAT, TWO)],
    ["triple", () => times(THAT, THREE)],
    ["halve", () => over(THAT, TWO)],
    ["take? $ordinal", (parts) => over(THAT, parts)],
    ["take? $function", (name) => call(name, THAT)],
    ["take? root", () => called("sqrt", THAT)],
    ["round? to $number places", (places) => called("round", THAT, places)],
    ["round? to cent", () => called("round", THAT, TWO)],
    ["round? to nearest $number", (step) => nearest(THAT, step)],
    ["round to? whole?", () => called("round", THAT)],
  ],
};
