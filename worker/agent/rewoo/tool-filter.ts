import type { Embedder } from "../../models/embedder.ts";
import type { Tool } from "../../tools/tool.ts";
import { dot } from "../routing/ridge.ts";

/** A small model chooses worse, and reads for longer, with each tool that it is shown. */
const MAX_TOOLS = 6;
/** Each of these costs a call to its breaker and an embedding, and servers may bring hundreds. */
const MAX_SHORTLISTED = 20;
const STEM_LETTERS = 5;

const stemsOf = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}{3,}/gu)
      ?.map((word) => word.slice(0, STEM_LETTERS)),
  );

/** The tools that bear most on a message, by meaning and by shared rare words. They keep their order, for the prefix cache. */
export async function mostRelevant(tools: Tool[], message: string, embed: Embedder, most = MAX_TOOLS): Promise<Tool[]> {
  if (tools.length <= most) return tools;
  const texts = tools.map(({ name, description }) => `${name.replaceAll("_", " ")}: ${description}`);
  const [asked, ...vectors] = (await embed([message, ...texts]))?.vectors ?? [];
  const stems = texts.map((text, index) => stemsOf(`${text} ${tools[index]?.keywords ?? ""}`));
  const calculators = tools.filter((tool) => "computes" in tool && tool.computes);
  const wanted = stemsOf(message);

  const scored = tools.map((tool, index) => {
    const shared = [...wanted].filter((stem) => stems[index]?.has(stem));
    const rarity = shared.reduce((sum, stem) => sum + 1 / stems.filter((known) => known.has(stem)).length, 0);
    const vector = vectors[index];
    // A plan needs a model between one tool's prose and another's argument, and a calculator, whatever the subject.
    const isGlue = ("generative" in tool && tool.generative) || (calculators.length === 1 && calculators[0] === tool);
    const isNamed = /[_-]/.test(tool.name) && message.includes(tool.name);
    return {
      tool,
      score: isGlue || isNamed ? Number.MAX_VALUE : rarity / (1 + rarity) + (asked && vector ? dot(asked, vector) : 0),
    };
  });
  const best = new Set(
    scored
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ tool }) => tool),
  );
  return tools.filter((tool) => best.has(tool));
}

/** The tools that are worth a closer look, by their words alone. */
export const shortlist = (tools: Tool[], message: string) =>
  mostRelevant(tools, message, async () => null, MAX_SHORTLISTED);
