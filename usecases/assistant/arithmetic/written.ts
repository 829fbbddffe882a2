/** An expression in the calculator's notation. */
export interface Written {
  text: string;
  /** How tightly its loosest operator binds, which decides whether it needs brackets. */
  binds: number;
  /** It is a number as given, with nothing to work out. */
  isBare?: true;
  /** It was said as a part, such as "a quarter", and so may be a part of something. */
  isPart?: true;
  /** Its value is a percentage. */
  isShare?: true;
  /** What else a person who asks this wants to know. */
  also?: { label: "total" | "discount"; written: Written };
}

const [SUM, PRODUCT, SIGNED, POWER, VALUE] = [0, 1, 2, 3, 4];

/** The result so far. Its place is marked, with how tightly that binds, until `applied` fills it. */
export const THAT: Written = { text: `§${SUM}`, binds: VALUE };

function inside(part: Written, binds: number): string {
  if (part.text === THAT.text) return `§${binds}`;
  return part.binds < binds ? `(${part.text})` : part.text;
}

export const usesThat = ({ text }: Written) => text.includes("§");

export const applied = (step: Written, that: Written): Written => ({
  ...(step.text === THAT.text ? that : step),
  text: step.text.replace(/§(\d)/g, (_, binds) => inside(that, Number(binds))),
  ...(step.also && { also: { ...step.also, written: applied(step.also.written, that) } }),
});

export const number = (text: string): Written => ({ text, binds: text.startsWith("-") ? SIGNED : VALUE, isBare: true });

/** An expression whose make-up is not known. */
export const opaque = (text: string): Written => ({ text, binds: SUM });

export const bracketed = ({ text }: Written): Written => ({ text: `(${text})`, binds: VALUE });

const infix = (sign: string, binds: number) => (left: Written, right: Written) => ({
  text: `${inside(left, binds)} ${sign} ${inside(right, binds + 1)}`,
  binds,
});

export const plus = infix("+", SUM);
export const minus = infix("-", SUM);
export const times = infix("×", PRODUCT);
export const over = infix("÷", PRODUCT);
export const modulo = infix("mod", PRODUCT);

export const raised = (base: Written, exponent: Written): Written => ({
  text: `${inside(base, VALUE)}^${inside(exponent, SIGNED)}`,
  binds: POWER,
});

export const negative = (value: Written): Written => ({
  text: `-${inside(value, POWER)}`,
  binds: SIGNED,
  ...(value.isBare && { isBare: true }),
});

export const suffixed = (sign: string) => (value: Written) => ({ text: inside(value, VALUE) + sign, binds: POWER });

export const called = (name: string, ...args: Written[]): Written => ({
  text: `${name}(${args.map(({ text }) => text).join(", ")})`,
  binds: VALUE,
});
