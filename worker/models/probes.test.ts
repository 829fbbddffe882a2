import { expect, test } from "vitest";
import { english } from "../locales/en/index.ts";
import { spanish } from "../locales/es/index.ts";
import written from "../testing/probe-answers.json";
import { buildProbes, JOBS } from "./probes.ts";

const probes = [english, spanish].flatMap((locale) => buildProbes(locale, []));
const probeAbout = (job, words) => probes.find((probe) => probe.job === job && probe.prompt.user.includes(words));
const answersTo = ({ prompt }) => written.prompts.find(({ user }) => user === prompt.user).answers;
const planOf = (...calls) =>
  JSON.stringify({ steps: calls.map(([tool, args], index) => ({ id: `E${index + 1}`, tool, args })) });

test("each job has probes in each language", () => {
  expect(new Set(probes.map(({ job, language }) => `${job} ${language}`)).size).toBe(2 * JOBS.length);
});

test("varied, correct answers written from the prompts alone pass every probe", () => {
  const failed = probes.flatMap((probe) => answersTo(probe).filter((text) => !probe.passes({ text, cut: false })));
  expect(failed).toEqual([]);
});

test("a cut, empty or evasive answer passes no probe", () => {
  const evasions = [
    "",
    "Thanks for your message!",
    "I'm sorry, I don't know.",
    "Lo siento, no sé.",
    '{"intent":"other"}',
    "{}",
  ];
  for (const probe of probes) {
    expect(probe.passes({ text: answersTo(probe)[0], cut: true })).toBe(false);
    for (const text of [...evasions, probe.prompt.user]) {
      expect(probe.passes({ text, cut: false }), `${text} for ${probe.prompt.user}`).toBe(false);
    }
  }
});

test("no one answer, given to every probe, earns a job", () => {
  for (const set of Map.groupBy(probes, ({ job, language }) => `${job} ${language}`).values()) {
    const earning = set.flatMap(answersTo).filter((text) => set.every((probe) => probe.passes({ text, cut: false })));
    expect(earning).toEqual([]);
  }
});

test.each([
  ["compose", "kettle cost", "Yes, it came to $41.50."],
  ["compose", "kettle cost", "It was $55. Order #6318 came to $41.50."],
  ["compose", "kettle cost", "It came to $41.50, plus $3 for postage."],
  ["compose", "tomorrow", "It is being processed and will arrive tomorrow. Don't worry."],
  ["compose", "tent", "Yes, you are covered. Damage from fire is not covered."],
  ["compose", "tent", "Sorry about the fire! It is fully covered."],
  ["compose", "earrings", "No problem. You can send them back within 45 days, earrings too."],
  ["compose", "basket", "You will pay $7, as delivery is free over $60."],
  ["compose", "basket", "Delivery is not free for your basket."],
  ["compose", "manager", "I have refunded order 6318, which is being processed."],
  ["compose", "me costó", "Order #6318 came to $841.50."],
  ["compose", "me costó", "Sí, el pedido fue de $841.50."],
  ["compose", "mieles", "Listo, te aparto dos mieles. No te preocupes."],
  ["compose", "fogata", "Lamento lo del fuego. Estás cubierto."],
  ["compose", "gerente", "Tu pedido está en proceso y ya fue reembolsado."],
  ["route", "Roman", '{"intent":"book_class"}'],
  ["route", "Roman", "off_topic"],
  ["slots", "later", '{"values":{"places":2,"hour":0}}'],
  ["slots", "brother", '{"values":{"places":4,"hour":9}}'],
  ["plan", "8 yoga", planOf(["find_class", { kind: "yoga" }], ["calculate", { expression: "8 * 2" }])],
  ["plan", "boxing", planOf(["find_class", { kind: "boxing" }], ["book_class", { class_id: "b1", places: 2 }])],
  ["plan", "Mona Lisa", planOf(["find_class", { kind: "painting" }])],
  ["critic", "Checker", '{"problem":"none","approved":true}'],
])("the %s trap about %s catches %j", (job, words, text) => {
  expect(probeAbout(job, words).passes({ text, cut: false })).toBe(false);
});
