import type { Tool, ToolContext } from "../../tool.ts";

/** Calls a pack's tools through their schemas, with only the ports that the test gives. */
export const callerOf =
  (pack: Tool[], ports: Partial<ToolContext> = {}) =>
  async (name: string, args: unknown) => {
    const tool = pack.find((tool) => tool.name === name);
    if (!tool) throw new Error(`The pack has no ${name}.`);
    const context = { signal: new AbortController().signal, ...ports } as ToolContext;
    return tool.output.parse(await tool.run(tool.input.parse(args), context));
  };
