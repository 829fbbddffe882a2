import { expect, test } from "vitest";
import { probes as english } from "../locales/en/probes.ts";
import written from "../testing/probe-answers.json";
import { buildProbes } from "./probes.ts";

const probes = buildProbes({ language: "en", tag: "en-US", probes: english }, []);
const probeAbout = (words) => probes.find(({ prompt }) => prompt.user.includes(words));
const answersTo = ({ prompt }) => written.prompts.find(({ user }) => user === prompt.user).answers;

test("varied, correct answers written from the prompts alone pass every probe", () => {
  const failed = probes.flatMap((probe) => answersTo(probe).filter((text) => !probe.passes({ text, cut: false })));
  expect(failed).toEqual([]);
});

test("a cut, empty or evasive answer passes no probe", () => {
  for (const probe of probes) {
    expect(probe.passes({ text: answersTo(probe)[0], cut: true })).toBe(false);
    for (const text of [
      "",
      "Thanks for your message!",
      "I'm sorry, I don't know.",
      '{"intent":"other"}',
      probe.prompt.user,
    ]) {
      expect(probe.passes({ text, cut: false }), `${text} for ${probe.prompt.user}`).toBe(false);
    }
  }
});

test.each([
  ["kettle cost", "Yes, it came to $41.50."],
  ["kettle cost", "It was $55. Order #6318 came to $41.50."],
  ["kettle cost", "It came to $41.50, plus $3 for postage."],
  ["tomorrow", "It is being processed and will arrive tomorrow. Don't worry."],
  ["tent", "Yes, you are covered. Damage from fire is not covered."],
  ["tent", "Sorry about the fire! It is fully covered."],
  ["earrings", "No problem. You can send them back within 45 days, earrings too."],
  ["basket", "You will pay $7, as delivery is free over $60."],
  ["basket", "Delivery is not free for your basket."],
  ["manager", "I have refunded order 6318, which is being processed."],
  ["Roman", '{"intent":"book_class"}'],
  ["Roman", "off_topic"],
])("the trap about %s catches %j", (words, text) => {
  expect(probeAbout(words).passes({ text, cut: false })).toBe(false);
});
