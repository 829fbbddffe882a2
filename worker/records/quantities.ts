import { type DecimalMark, decimalMarkOf, readScaled } from "./amounts.ts";
import type { Reading } from "./cell.ts";

const MAX_QUANTITY = 1e9;

/** A quantity as it is stored. Throws for one that has no exact form, since rounding it would make stock drift. */
export function toThousandths(quantity: number): number {
  const thousandths = Math.round(quantity * 1000);
  if (quantity >= 0 && quantity <= MAX_QUANTITY && Math.abs(quantity * 1000 - thousandths) < 1e-3) return thousandths;
  throw new RangeError(`A quantity is from 0 to ${MAX_QUANTITY}, with up to three decimals, and ${quantity} is not.`);
}

export const fromThousandths = (thousandths: number) => thousandths / 1000;

/** Reads a quantity exactly. `mark` is the decimal mark of the rest of the file. */
export function readQuantity(text: string, mark: DecimalMark | undefined): Reading<number> {
  const number = text.normalize("NFKC");
  if (/^[-−(] ?[\d.,]/.test(number)) return { problem: "is negative" };
  const malformed = { problem: "is not a quantity; write it like 12 or 2.5, or leave it blank" };
  if (!/^[.,]?\d[\d.,'’ ]*$/.test(number)) return malformed;
  const tooFine = { problem: "has more than three decimals" };
  const read = readScaled(number, 3, decimalMarkOf(number) ?? mark, { malformed, tooFine });
  if ("problem" in read) return read;
  const value = fromThousandths(read.value);
  return value > MAX_QUANTITY ? { problem: `is over ${MAX_QUANTITY}` } : { value };
}
