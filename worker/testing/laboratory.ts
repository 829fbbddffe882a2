import { helpdesk } from "../../usecases/helpdesk/index.ts";
import {
  answer,
  call,
  callEach,
  callImported,
  defineTool,
  fill,
  improvise,
  miss,
  propose,
  proposeImported,
  z,
} from "../index.ts";

/** What the laboratory's tools do, for a test to watch and to break. */
export const lab = {
  sample: async (name, _signal) => ({ name, jar: { weights: [3, 4], label: `${name} jar` }, notes: "It is blue." }),
  weigh: async (_args) => {},
  ship: async (_args) => {},
};

const sample = defineTool({
  name: "sample",
  description: "Fetch a sample by its name.",
  effect: "read",
  input: z.object({ name: z.string().min(2) }),
  output: z.object({
    name: z.string(),
    jar: z.object({ weights: z.array(z.number()), label: z.string() }),
    notes: z.string(),
  }),
  run: ({ name }, { signal }) => lab.sample(name, signal),
  passages: ({ name, notes }) => [{ source: name, text: notes }],
  facts: ({ name }) => [{ kind: "order", id: "58", names: [name], status: "shipped" }],
  report: ({ name }) => `I fetched ${name}.`,
  asText: ({ notes }) => notes,
});

const weigh = defineTool({
  name: "weigh",
  description: "Add up the weights on a tray.",
  effect: "read",
  computes: true,
  input: z.object({ tray: z.object({ grams: z.array(z.number()) }), tag: z.string().optional() }),
  output: z.object({ total: z.number() }),
  run: (args) => lab.weigh(args).then(() => ({ total: args.tray.grams.reduce((a, b) => a + b, 0) })),
  facts: ({ total }) => [{ kind: "reading", id: "tray", names: [`${total} grams`] }],
  report: ({ total }) => `The tray holds ${total} grams.`,
});

const muse = defineTool({
  name: "muse",
  description: "Ask a language model.",
  effect: "read",
  generative: true,
  input: z.object({ prompt: z.string() }),
  output: z.string(),
  run: async ({ prompt }, { infer }) => (await infer({ instructions: "Muse.", input: prompt })) ?? "",
  report: (text) => text,
});

const write = (name, effect) =>
  defineTool({
    name,
    description: "Send a jar away.",
    effect,
    input: z.object({ label: z.string() }),
    output: z.null(),
    guard: async ({ label }) => ({ confirm: `That is the ${label}. Shall I send it?`, facts: [] }),
    run: (args) => lab.ship(args).then(() => null),
    receipt: () => "It went.",
  });
const [ship, rehearse] = [write("ship", "write"), write("rehearse", "dry_run")];

const idle = (name, description, more = {}) =>
  defineTool({
    name,
    description,
    effect: "read",
    input: z.object({}),
    output: z.null(),
    run: async () => null,
    ...more,
  });
const search = idle("search", "Search the archive.", { available: (settings) => Boolean(settings.SEARXNG_URL) });
const clutter = ["Polish lenses", "Feed mice", "Water ferns", "Oil hinges", "Count beakers", "Sweep floors"].map(
  (chore) => idle(chore.split(" ")[0].toLowerCase(), `${chore}.`),
);

/** Examples that two intents share, so that the router is torn between them. */
const EITHER = ["deal with it", "deal with it quickly", "just deal with it"];

const intent = (name, plan, { tools = [sample, weigh, muse, ship, search], ...more } = {}) => ({
  name,
  description: name,
  specialist: { name: "hand", tools },
  risk: "low",
  examples: { only: [name, `${name} please`, `${name} now`, `do ${name}`, ...(more.offer ? EITHER : [])] },
  plan,
  ...more,
});

const open = () => improvise("I can't work that out.");

function* track() {
  yield* call(sample, { name: "Lamp" });
  const text = "Order #58 has shipped.";
  return answer(text, { gist: text });
}

function* deepen() {
  for (let depth = 0; ; depth++) yield* call(sample, { name: `depth ${depth}` });
}

/** "borrow SERVER" calls that server's tools by name, and states a value that one of them gave. */
function* borrow({ text }) {
  const [, server, then] = text.split(" ");
  const { data } = yield* callImported(`${server}_weather`, { city: "Oslo" });
  if (then) return proposeImported(`${server}_send`, { text: `It is ${data.temperature}` });
  return answer(`The temperature is ${data.temperature}.`);
}

/** A use-case for model-written plans, tiers and budgets. A message's first word names its intent. */
export const laboratory = {
  name: "laboratory",
  description: "For tests.",
  suggestions: [],
  languages: helpdesk.languages,
  currency: "USD",
  mcp: {},
  roles: { unclear: "shrug", person: "summon" },
  claims: (text) => (/^(?:explore|gamble|rummage|count|borrow)\b/.test(text) ? { intent: text.split(" ")[0] } : null),
  intents: [
    intent("explore", open),
    intent("gamble", open, { risk: "medium" }),
    intent("rummage", open, { tools: [...clutter, sample, muse] }),
    intent("stingy", open, { budget: { toolCalls: 2, reflections: 0 } }),
    intent("track", track, { offer: { en: "track a parcel", es: "rastrear un paquete" } }),
    intent("audit", track, { risk: "high" }),
    intent("appeal", track, { risk: "high", tier: 2, allowTier3: true }),
    intent("plead", track, { risk: "high", tier: 2 }),
    intent("deepen", deepen, { budget: { steps: 2 } }),
    intent("hurry", deepen, { budget: { seconds: 0.05 } }),
    intent("echo", function* () {
      yield* callEach(sample, [{ name: "same" }, { name: "same" }]);
      for (;;) yield* call(sample, { name: "same" });
    }),
    intent("count", function* ({ text }) {
      const slots = yield* fill(z.object({ colour: z.enum(["red", "blue"]), shade: z.string().optional() }), {
        instructions: "Read the colour.",
        text,
      });
      return answer(slots ? `So it is ${slots.colour}.` : "Which colour?");
    }),
    intent("dispatch", () => propose(ship, { label: "blue jar" }), {
      offer: { en: "send a jar", es: "enviar un frasco" },
    }),
    intent("rehearse", () => propose(rehearse, { label: "blue jar" }), { tools: [rehearse] }),
    intent("borrow", borrow, { specialist: { name: "borrower", tools: [], imports: ["*_weather", "*_send"] } }),
    intent("summon", () => answer("Someone is coming."), { tools: [] }),
    intent("shrug", () => miss("No idea."), { tools: [] }),
  ],
};
