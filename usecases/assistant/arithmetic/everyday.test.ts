import { describe, expect, test } from "vitest";
import { calculate } from "../../../worker/tools/packs/maths/calculate.ts";
import { readAmidChatter, readArithmetic } from "./read.ts";
import { number } from "./written.ts";

/** The value that a request comes to, or "asks" if it is not read. "That" is 100. */
function resultOf(text: string, language: string) {
  const that = number("100");
  const reading = readArithmetic(text, language, that) ?? readAmidChatter(text, language, that);
  return reading?.sums.map((sum) => calculate(sum.text).result).join("; ") ?? "asks";
}

/** One case a line: what is said, then ` → ` and its value. */
const check = (language: string, text: string) =>
  test.each(
    text
      .trim()
      .split(/\n\s*/)
      .map((line) => line.split(" → ")),
  )("%s → %s", (said, value) => expect(resultOf(said, language)).toBe(value));

describe("a price and what is done to it", () => {
  check(
    "en",
    `A jacket costs $80 and is 25% off, what do I pay? → 60
    The shoes are $120. They're 30% off. How much do I save? → 36
    A TV is 500 dollars and sales tax is 8%. What's the total? → 540
    A TV is 500 dollars and sales tax is 8%. How much tax do I pay? → 40
    Dinner came to $64 and I want to leave an 18% tip. How much is the tip? → 11.52
    Dinner came to $64 and I want to leave 20%. What's the total? → 76.8
    I buy mugs for $8 and mark them up 50%. What's the selling price? → 12
    A mug costs me $8 and I mark it up 50%. What's the selling price? → 12
    The bill is $120, we tip 15% and split it between 4 people. How much each? → 34.5
    There are 3 of us and the bill is $90 plus a 10% tip. What does each person pay? → 33
    How much do I pay for a $60 game at 15% off? → 51
    Everything is 20% off and the lamp costs $45, what's the sale price? → 36
    A coat is $200, it's 10% off and tax is 5%. What do I pay? → 189
    A desk is $200 and I have a $30 coupon, how much will it cost? → 170
    My rent is $1,200 a month and the landlord is putting it up by 5%. What's the new rent? → 1260
    A bike costs eighty dollars and is ten percent off. How much is it now? → 72
    The dress is $70 and it's half price. What do I pay? → 35
    The bill is $120, we tip 15% and split it 4 ways. Each? → 34.5
    I paid $60 at 25% off. How much did I save? → asks
    what's a third off $90 → 60
    My bill was $140 last month and went up 12%. What is it now? → 156.8
    Groceries came to $96, split between me and 2 roommates, how much each? → 32
    I owe $2,400 and want to pay it over 12 months. How much per month? → 200
    I paid with a $50 for a $37.25 order, what's my change? → 12.75`,
  );
  check(
    "es",
    `Una chaqueta cuesta 80 euros y tiene un 25% de descuento, ¿cuánto pago? → 60
    Los zapatos valen 1.200 pesos y tienen 30% de descuento. ¿Cuánto me ahorro? → 360
    La cuenta es de 450 y queremos dejar 10% de propina, ¿cuánto es la propina? → 45
    Un celular cuesta 3000 más 16% de IVA, ¿cuál es el total? → 3480
    Somos 4, la cuenta fue de 800 y dejamos el 15% de propina. ¿Cuánto paga cada uno? → 230
    Mi renta es de 8000 y me la van a subir un 5%, ¿en cuánto queda? → 8400
    La renta es de 900 y sube 5%, ¿a cuánto sube? → 945
    Unos tenis cuestan 1500 pesos y están al 20% de descuento, ¿cuánto tengo que pagar? → 1200
    La bici cuesta 300 y está a mitad de precio, ¿cuánto pago? → 150`,
  );
});

describe("a price that could be read another way", () => {
  check(
    "en",
    `A jacket is $60 after a 25% discount. What was the original price? → asks
    I paid $60 for a jacket at 25% off. How much did I save? → asks
    A jacket is on sale for $60, 25% off. How much do I save? → asks
    With 25% off, the jacket costs $60. How much do I save? → asks
    The TV is $540 with 8% tax. How much is the tax? → asks
    The TV is $540 including 8% tax. What do I pay? → asks
    The TV is $540 and 8% tax is included. What do I pay? → asks
    The 15% tip was $12. What was the bill? → asks
    A jacket costs $80 and the shoes are 25% off. What do I pay? → asks
    Shirts are $20 each and 10% off. What do I pay for 3? → asks
    The meal is $50, tax is 8% and the tip is 20%. What's the total? → asks
    My salary is $4,000 and tax is 20%. What do I get? → asks
    The rent is $900 and goes up to $950. How much is the increase? → asks
    The rent is $900 a month and goes up 5%. How much is that a year? → asks
    The price went up 10% and it is $110. How much is the increase? → asks
    I split a $90 bill with 2 friends and we tip 10%. How much each? → asks
    A jacket costs $80 and is not 25% off. What do I pay? → asks
    A jacket costs $80 and is 25% off. What do I pay in euros? → asks
    A jacket costs $80 and is 25% off. What percent do I pay? → asks
    The shirt is $40 and is 25% off. How much was it? → asks
    The shirt is $40 and is 25% off. What's the discount rate? → asks
    I got a shirt for $30 at 25% off, how much did I save? → asks
    The total was $108 and the tax was 8%. How much was the tax? → asks
    It's $25 per person for 4 people plus 10% tip, how much each? → asks
    A car costs $20,000 and I put 10% down. How much do I pay? → asks
    The item is $500 and the fee is 10%. How much do I get? → asks
    The shirt is $40 and with the coupon it's $30. What do I pay? → asks
    The meal is $40 and with tax it comes to $43. What's the total? → asks
    A pen is $10 and I have a $20 coupon, what do I pay → asks
    A gym costs $40 a month, 10% off. What do I pay this year? → asks
    A hat costs $80 and is up to 25% off. What do I pay? → asks`,
  );
  check(
    "es",
    `Pagué 60 por una chaqueta con 25% de descuento, ¿cuánto costaba? → asks
    Cuesta 116 con 16% de IVA incluido, ¿cuánto es el IVA? → asks
    Son 116 con IVA, el IVA es 16%, ¿cuánto es el IVA? → asks
    Tengo 500 pesos y hay 20% de descuento, ¿cuánto me queda? → asks
    La renta es de 900 y sube a 950, ¿cuánto pago? → asks`,
  );
});

describe("raising and lowering", () => {
  check(
    "en",
    `bump 80 up by 10% → 88
    mark $45 up by 20 percent → 54
    knock 250 down by 12% → 220
    bring 1,500 down 200 → 1300
    bump up 80 by 5 → 85
    now take it down by a quarter → 75
    push that up 15% and then halve it → 57.5
    what's 90 marked down 10% → 81
    cut 60 by 25% → 45
    bump 80 up to 100 → asks
    round 84 up by 10 → asks
    scale 80 up by 3 → asks
    bump 80 up by 3 times → asks`,
  );
  check(
    "es",
    `súbele un 10% a 80 → 88
    bájale 15 a 200 → 185
    rebaja 200 en un 15% → 170
    sube 80 un 10% → 88
    auméntale el 5% a 1.500 → 1575
    ahora bájalo un 20% → 80
    sube 5 a 80 → asks`,
  );
});

describe("a misspelt operator", () => {
  check(
    "en",
    `sqaure root of 144 → 12
    100 divded by 4 → 25
    15 precent of 80 → 12
    12 multiplyed by 3 → 36
    7 tiems 6 → 42
    5 plus 3 sqared → 14
    A hat costs $40 and is 10 percnet off, what do I pay? → 36
    10 tires - 3 → 7
    5 plus 3 squard → asks
    5 limes 3 → asks
    fiften times 3 → asks
    100 dvdied by 4 → asks`,
  );
  check(
    "es",
    `raíz cuadarda de 81 → 9
    100 dividdo entre 4 → 25
    el 15 por cineto de 80 → 12
    20 mneos 5 → 15`,
  );
});
