import * as fc from "fast-check";
import { expect, test } from "vitest";
import { tools } from "../../locales/probe-props.ts";
import { ungrounded } from "./grounding.ts";
import { partAt, referencesIn, substitute } from "./references.ts";
import { inRounds, validatePlan } from "./validate.ts";

const task = { tools, message: "twelve classes at 1,250.50", before: [], now: "", maxSteps: 4 };
const stepsOf = (calls) => calls.map(([tool, args, id], index) => ({ id: id ?? `E${index + 1}`, tool, args }));
const check = (...calls) =>
  validatePlan({ text: JSON.stringify({ steps: stepsOf(calls) }), cut: false }, task, { twelve: 12 });
const FIND = ["find_class", { kind: "yoga" }];
const sum = (expression) => ["calculate", { expression }];

test.each([
  ["must be one of", ["drop_tables", {}]],
  ["args.kind", ["find_class", {}]],
  ["args.places", FIND, ["book_class", { class_id: "#E1.class_id", places: 0 }]],
  ["no step E7", sum("#E7")],
  ["has no cost", FIND, sum("#E1.cost")],
  ["has no constructor", FIND, sum("#E1.constructor")],
  ["circle", sum("#E2"), sum("#E1")],
  ["circle", sum("#E1")],
  ["repeats E1", FIND, FIND],
  ["id of its own", FIND, ["find_class", { kind: "spin" }, "E1"]],
  ["must be the last", ["book_class", { class_id: "a", places: 1 }], FIND],
  ["no result to use", sum("#E2.booking_id"), ["book_class", { class_id: "a", places: 1 }]],
  ["25 comes neither", sum("sqrt(25)")],
  ["4 is the most", ...["a", "b", "c", "d", "e"].map((kind) => ["find_class", { kind }])],
])("a plan is sent back with the problem %j", (problem, ...calls) => {
  expect(check(...calls).problems).toContainEqual(expect.stringContaining(problem));
});

test.each([
  [sum("12 * 1250.5 - 1")],
  [sum("#E2.price * 1.16"), FIND],
  [FIND, ["book_class", { class_id: "#E1.class_id", places: "#E1.places_left" }]],
])("a sound plan passes: %j", (...calls) => {
  expect(check(...calls)).toEqual({ steps: stepsOf(calls) });
});

test("no answer makes validation throw", async () => {
  const step = fc.record({
    id: fc.constantFrom("E1", "E2", ""),
    tool: fc.constantFrom(...tools.map(({ name }) => name)),
    args: fc.jsonValue(),
  });
  const text = fc.oneof(
    fc.string(),
    fc.array(step).map((steps) => JSON.stringify({ steps })),
  );
  await fc.assert(
    fc.property(text, (text) => Object.keys(validatePlan({ text, cut: false }, task)).length === 1),
    { seed: 1 },
  );
});

test("a step is only ever run after all that it refers to", async () => {
  await fc.assert(
    fc.property(fc.array(fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 2 }), { maxLength: 6 }), (needs) => {
      const rounds = inRounds(
        stepsOf(needs.map((ids) => ["calculate", { deep: [{ er: ids.map((id) => `#E${id}`) }] }])),
      );
      for (const [index, round] of rounds.entries()) {
        const done = rounds
          .slice(0, index)
          .flat()
          .map(({ id }) => id);
        for (const { step } of referencesIn(round.map(({ args }) => args))) expect(done).toContain(step);
      }
      if (needs.every((ids, index) => ids.every((id) => id <= index))) expect(rounds.flat()).toHaveLength(needs.length);
    }),
    { seed: 1 },
  );
});

test("evidence is put in as text, whatever it holds", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("#E1", "#E2.a", "$&", "$1", '"', " ") }), (text) => {
      expect(
        substitute(
          { a: ["<#E1>"] },
          () => null,
          () => text,
        ),
      ).toEqual({ a: [`<${text}>`] });
    }),
    { seed: 1 },
  );
  expect(partAt({}, ["__proto__"])).toBeUndefined();
});

test.each([
  ["18", "It is 18°C in Paris", []],
  ["18.5", "Hace 18,5 grados", []],
  ["2100000", "some 2,100,000 people", []],
  ["1234.5", "costs 1,234.50", []],
  ["1234.5", "cuesta 1.234,50", []],
  ["8", "It is 18°C", ["8"]],
  ["185", "It is 18.5°C", ["185"]],
  ["-4", "It is 4°C", ["-4"]],
  ["4", "It is -4°C", ["4"]],
  ["see https://b.test/x.", "see https://a.test/x", ["https://b.test/x"]],
])("of %j, given %j, %j has no source", (said, source, expected) => {
  expect(ungrounded(said, [source])).toEqual(expected);
});
