import type { Scope } from "../../shared/api/keys.ts";
import type { ToolInfo } from "../../shared/api/tools.ts";
import type { ToolPack } from "../../shared/settings.ts";
import type { LoadedUsecase } from "../agent/registry.ts";
import { inferencePack } from "../tools/packs/inference.ts";
import { ragPack } from "../tools/packs/rag.ts";
import { utilPack } from "../tools/packs/util.ts";
import { webPack } from "../tools/packs/web.ts";
import { isWrite, type Tool } from "../tools/tool.ts";
import { jsonSchemaOf } from "./json-schema.ts";

const PACKS: Record<Exclude<ToolPack, "usecase">, readonly Tool[]> = {
  util: utilPack,
  web: webPack,
  rag: ragPack,
  inference: inferencePack,
};

/** A pack keeps its names, so that leaving it out is not undone by a use-case that has the same tool. */
const PACKED = new Set(Object.values(PACKS).flatMap((tools) => tools.map(({ name }) => name)));

/** A hand-off belongs to a conversation, and is asked for in one. */
const ownTools = ({ tools }: LoadedUsecase) =>
  [...tools.values()].filter(({ name, effect }) => effect !== "handoff" && !PACKED.has(name));

/** The tools that other programs may call. */
export function offeredTools(packs: ToolPack[], usecase: LoadedUsecase): Tool[] {
  return [...new Set(packs)].flatMap((pack) => (pack === "usecase" ? ownTools(usecase) : PACKS[pack]));
}

/** The scope that a tool takes, besides `tools`: that of the route which does the same. */
export function scopeFor(tool: Tool): Scope {
  if (tool.effect === "upload") return "admin";
  return isWrite(tool) ? "chat" : "tools";
}

const ASKS_FIRST = "It only puts the question to the customer, in the thread that X-Thread-Id names.";

const described = new WeakMap<Tool, ToolInfo>();

export function describeTool(tool: Tool): ToolInfo {
  const info = described.get(tool) ?? {
    name: tool.name,
    description: isWrite(tool) ? `${tool.description} ${ASKS_FIRST}` : tool.description,
    effect: tool.effect === "read" ? "read" : "write",
    input_schema: jsonSchemaOf(tool.input, "input"),
    output_schema: jsonSchemaOf(tool.output, "output"),
  };
  described.set(tool, info);
  return info;
}
