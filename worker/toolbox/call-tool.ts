import type { ToolAnswer } from "../../shared/api/tools.ts";
import { parseSettings, type ToolPack } from "../../shared/settings.ts";
import type { Registry } from "../agent/registry.ts";
import type { Env } from "../env.ts";
import { isWrite } from "../tools/tool.ts";
import { readArguments } from "./arguments.ts";
import { offeredTools, scopeFor } from "./catalogue.ts";
import { proposeWrite } from "./propose-write.ts";
import type { Replays } from "./replays.ts";
import { refusal, type ToolRequest } from "./request.ts";
import { runDirectly } from "./run-directly.ts";

const MAX_NAME_SHOWN = 100;
const NEEDS_THREAD =
  "needs the customer's yes, which is given in a conversation. Name one with X-Thread-Id, or use the chat.";

function unknownTool(packs: ToolPack[], usecases: Registry, wanted: string): ToolAnswer {
  const name = wanted.slice(0, MAX_NAME_SHOWN).toWellFormed();
  const home = usecases.all.find((usecase) => offeredTools(packs, usecase).some((tool) => tool.name === wanted));
  const message = home
    ? `${name} belongs to another use-case. Call it with usecase=${home.name}.`
    : `There is no tool "${name}". List the tools to see those that there are.`;
  return refusal(name, { code: "unknown_tool", message });
}

/** Answers a call from any transport. */
export async function callTool(
  env: Env,
  usecases: Registry,
  replays: Replays,
  request: ToolRequest,
): Promise<ToolAnswer> {
  const usecase = usecases.get(request.usecase);
  const packs = parseSettings(env).TOOL_PACKS;
  const tool = offeredTools(packs, usecase).find(({ name }) => name === request.tool);
  if (!tool) return unknownTool(packs, usecases, request.tool);
  const refuse = (code: string, message: string) => refusal(tool.name, { code, message });
  const scope = scopeFor(tool);
  if (!request.principal.scopes.includes(scope)) return refuse("forbidden", `${tool.name} needs the ${scope} scope.`);
  if (isWrite(tool) && !request.threadId) return refuse("confirmation_required", `${tool.name} ${NEEDS_THREAD}`);
  const args = readArguments(tool, request.args);
  if ("problem" in args) return refuse("invalid_arguments", args.problem);

  if (isWrite(tool)) return proposeWrite({ ...request, env, usecases }, request, args.checked);
  return replays.once(request, args.given, () => runDirectly(env, usecase, tool, args.given, request));
}
