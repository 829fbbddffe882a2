import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calculate } from "../../../worker/tools/packs/maths/calculate.ts";
import { cases } from "../testing/cases.ts";
import { readAmidChatter, readArithmetic } from "./read.ts";
import { number } from "./written.ts";

const RUNS = { seed: 7, numRuns: 100 };
const THAT = number("100");

function read(text: string, language = "en") {
  const reading = readArithmetic(text, language, THAT) ?? readAmidChatter(text, language, THAT);
  return reading?.sums.map((sum) => sum.text).join("; ") ?? null;
}

// One case a line: what is said, then ` → ` and how it is written.
test.each(
  cases(`
    What is 17 * 23? → 17 × 23
    12x12 → 12 × 12
    lemme know 14 times 6 pls → 14 × 6
    2(3+4) → 2(3 + 4)
    what is 12 times 12! → 12 × 12
    subtract 5 from 20 → 20 - 5
    10 less than 45 → 45 - 10
    half of two hundred and fifty → 250 ÷ 2
    two and a half times three point one four → 2.5 × 3.14
    2.5 million over 5k → 2500000 ÷ 5000
    two thirds of 90 → 2 ÷ 3 × 90
    3½ times 2 → (3 + 1 ÷ 2) × 2
    the square root of the sum of 9 and 16 → sqrt(9 + 16)
    2 raised to the 8th power → 2^8
    12 plus 30 all divided by 6 → (12 + 30) ÷ 6
    average of 100,200,300 → mean(100, 200, 300)
    1,234.56 times 2 → 1234.56 × 2
    1.234,56 plus 1.000 → 1234.56 + 1000
    1.500 times 2 → 1.500 × 2
    15 percent of 1 200 → 15% × 1200
    80 plus 15% → 80 + 15%
    20% off a $50 shirt → 50 - 20%
    reduce 80 by a quarter → 80 × (1 - 1 ÷ 4)
    what percent of 80 is 12 → 12 ÷ 80 × 100
    30 is 15% of what number → 30 ÷ 15%
    percent change from 80 to 100 → (100 - 80) ÷ 80 × 100
    The bill is $80. What's a 15% tip? → 15% × 80
    If I split $90 among 3 friends, what does each friend pay? → 90 ÷ 3
    add a 20% tip to 85 and split it 3 ways → (85 + 20%) ÷ 3
    We're 4 people and the bill is $184. How much each? → 184 ÷ 4
    what do 17 and 26 add up to → 17 + 26
    add 3 and 4, then multiply by 5 → (3 + 4) × 5
    take 10, double it, add 5, then square it → (2 × 10 + 5)^2
    100 divided by 7 rounded to 2 decimal places → round(100 ÷ 7, 2)
    what is 5 plus 3 and what is 6 times 2 → 5 + 3; 6 × 2
    now divide that by 2 → 100 ÷ 2
    minus 5 → 100 - 5
    add 5 and double it → 2 × (100 + 5)
    brain's fried, crunch 144/12 for my homework → 144 ÷ 12
    quick question - 12 times 12 → 12 × 12
    100 divided by 1/2 → 100 ÷ (1 ÷ 2)
    the square root of 1/4 → sqrt((1 ÷ 4))
    10 raised to the third → 10^3
    9 to the power of a half → 9^(1 ÷ 2)
    the product of 12 and 11, minus 32 → 12 × 11 - 32
    multiply 8 by 9 and divide the product by 6 → 8 × 9 ÷ 6
    convert 3/8 to a percentage → 3 ÷ 8 × 100
    5 miles plus 3 miles → 5 + 3
    Tom had 50 apples, gave away 12 and bought 7 more. How many does he have now? → 50 - 12 + 7
    I have $500 and spend $123.45, how much is left? → 500 - 123.45
    3 coffees at $4.50 each plus a $2 muffin → 3 × 4.50 + 2
    I have 14 boxes with 24 pens each. How many pens is that? → 14 × 24
    A car goes 60 miles per hour for 2.5 hours. How far does it go? → 60 × 2.5
    My rent is $1,450 a month. How much is that per year? → 1450 × 12
    There are 240 students and 35% are boys. How many boys? → 35% × 240
    my salary is 52,000 and I get a 4% raise, what's the new salary? → 52000 + 4%
    I spent $12.50, $8.25 and $30. What's the total? → 12.50 + 8.25 + 30
    five and a quarter times 4 → (5 + 1 ÷ 4) × 4
    divide 100 in half and add 10 → 100 ÷ 2 + 10
    divide 42 into 7 equal parts → 42 ÷ 7
    round 7.85 to the nearest tenth → round(7.85, 1)
    by what percent is 60 greater than 48 → (60 - 48) ÷ 48 × 100
    I'm dying to know the square root of 1,369 → sqrt(1369)
    A $60 game is discounted by 25%. What's the sale price? → 60 - 25%
    subtract 20 from 100 and split the rest in 5 → (100 - 20) ÷ 5
    do me a favour and add 3 and 4 → 3 + 4`),
)("%s → %s", (said, written) => expect(read(said)).toBe(written));

test.each(
  cases(`
    ¿Cuánto es la mitad de dos mil quinientos? → 2500 ÷ 2
    treinta y dos entre ocho → 32 ÷ 8
    dos millones y medio de pesos entre 5 personas → 2500000 ÷ 5
    1.500 por 3 → 1500 × 3
    1,500 por 2.5 → 1500 × 2.5
    3,5 al cuadrado → 3.5^2
    somos 5 y la cuenta es de 900, ¿cuánto nos toca? → 900 ÷ 5
    a 20 réstale 5 → 20 - 5
    suma 3 y 4 y luego multiplícalo por 5 → (3 + 4) × 5
    una camisa de 500 pesos con 20% de descuento → 500 - 20%
    ¿Qué porcentaje de 80 es 12? → 12 ÷ 80 × 100
    ahora sácale la raíz cuadrada → sqrt(100)
    dos elevado a la octava → 2^8
    2 a la 10 → 2^10
    Tengo 500 pesos y gasto 120, ¿cuánto me queda? → 500 - 120
    échame la mano con 45 más 55 → 45 + 55`),
)("%s → %s", (said, written) => expect(read(said, "es")).toBe(written));

describe("nothing is answered as if it had been understood", () => {
  test.each([
    "the square root of the temperature in Paris",
    "the height of Everest divided by 2",
    "look up the height of Everest and divide it by 2",
    "15% of 80 times the population of France",
    "temperature minus 5 plus 3",
    "5 plus what is 12",
    "4 people pay $20 each",
    "tickets are $12 each for 5 people",
    "16 is what squared",
    "solve 3x - 4 = 11",
    "x + 2 + 3",
    "is 5 less than 20?",
    "5 km plus 3 miles",
    "$5 plus 50 cents",
    "5 km plus 3 km in miles",
    "5+3 in binary",
    "5+3, then negate it",
    "the reciprocal of 2/3",
    "add 3 and 4 for my 2 kids",
    "2026-12-25",
    "42",
    "I have 20 apples and give 2 to everyone. How many are left?",
    "I have 3 bags with 12 apples. How many apples?",
    "subtract 5 from 20 twice",
    "divide 7 into 42",
    "add 1,000,2,000",
    "tenfold 5+3",
    "flip the sign: 5+3",
    "5+3 backwards",
    "9 times 9, last figure only",
    "times 3 instead",
    "a call with Ann in two weeks at 11",
    "I have $50 and buy 3 apples, how much is left?",
    "I have 10 apples and eat 3 pears. How many apples are left?",
    "I have 10 apples and Tom eats 3. How many does Tom have?",
    "There are 240 students and 35% are boys. How many girls?",
    "I earn $20 an hour and work 3 days, how much do I make?",
    "I have 14 boxes with 24 pens each. How many boxes?",
    "3 dozen at $2 each plus a $2 muffin",
  ])("%s", (said) => expect(read(said)).toBeNull());

  test("a word that is not known to be small talk, right beside a sum, is never passed over", async () => {
    await fc.assert(
      fc.property(fc.stringMatching(/^zq[a-r]{3,8}$/), (word) => {
        for (const text of [`${word} 5+3`, `what is 5+3 ${word}`, `5+3, then ${word}`]) expect(read(text)).toBeNull();
      }),
      RUNS,
    );
  });

  test("every number of a message is in whatever is made of it", async () => {
    const words = fc.constantFrom(
      ...`plus minus times of and by to from then , . ? % add subtract multiply divide half squared tip off average is what
      that it percent among round banana please for with in $ each`.split(/\s+/),
    );
    const part = fc.oneof(words, words, fc.constant("#"));
    await fc.assert(
      fc.property(fc.array(part, { minLength: 2, maxLength: 8 }), (parts) => {
        const text = parts.map((word, at) => (word === "#" ? String(7001 + at) : word)).join(" ");
        const written = read(text);
        const lost = (text.match(/\d+/g) ?? []).filter((digits) => written && !written.includes(digits));
        expect(lost).toEqual([]);
      }),
      { ...RUNS, numRuns: 1500 },
    );
  });
});

test("a chain of steps is worked out in the order said", async () => {
  const steps = {
    add: (a, b) => a + b,
    subtract: (a, b) => a - b,
    "multiply it by": (a, b) => a * b,
    times: (a, b) => a * b,
  };
  const step = fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.integer({ min: 1, max: 99 }));
  await fc.assert(
    fc.property(fc.nat(999), fc.array(step, { minLength: 1, maxLength: 5 }), (start, chain) => {
      const said = [`start with ${start}`, ...chain.map((words) => words.join(" "))].join(", then ");
      const expected = chain.reduce((value, [words, by]) => steps[words](value, BigInt(by)), BigInt(start));
      expect(calculate(read(said)).result).toBe(String(expected));
    }),
    RUNS,
  );
});

test("an amount with cents reads the same in either convention and either language", async () => {
  await fc.assert(
    fc.property(fc.nat(1e12), fc.constantFrom("en", "de"), fc.constantFrom("en", "es"), (cents, style, language) => {
      const said = (cents / 100).toLocaleString(style, { minimumFractionDigits: 2 });
      expect(read(`${said} + 1`, language)).toBe(`${(cents / 100).toFixed(2)} + 1`);
    }),
    RUNS,
  );
});
