import { describeIssues } from "../../shared/api/fields.ts";
import type { ToolAnswer } from "../../shared/api/tools.ts";
import { parseSettings } from "../../shared/settings.ts";
import type { Registry } from "../agent/registry.ts";
import type { Env } from "../env.ts";
import { isWrite } from "../tools/tool.ts";
import { offeredTools, scopeFor } from "./catalogue.ts";
import { proposeWrite } from "./propose-write.ts";
import type { Replays } from "./replays.ts";
import { refusal, type ToolRequest } from "./request.ts";
import { runDirectly } from "./run-directly.ts";

const MAX_NAME_SHOWN = 100;
const NEEDS_THREAD =
  "needs the customer's yes, which is given in a conversation. Name one with X-Thread-Id, or use the chat.";

function parseArguments(json: string): { args: unknown } | null {
  try {
    return { args: json.trim() === "" ? {} : JSON.parse(json) };
  } catch {
    return null;
  }
}

/** Answers a call from any transport. */
export async function callTool(
  env: Env,
  usecases: Registry,
  replays: Replays,
  request: ToolRequest,
): Promise<ToolAnswer> {
  const usecase = usecases.get(request.usecase);
  const tool = offeredTools(parseSettings(env).TOOL_PACKS, usecase).find(({ name }) => name === request.tool);
  if (!tool) {
    const name = request.tool.slice(0, MAX_NAME_SHOWN).toWellFormed();
    return refusal(name, {
      code: "unknown_tool",
      message: `There is no tool "${name}". List the tools to see those that there are.`,
    });
  }
  const refuse = (code: string, message: string) => refusal(tool.name, { code, message });
  const scope = scopeFor(tool);
  if (!request.principal.scopes.includes(scope)) return refuse("forbidden", `${tool.name} needs the ${scope} scope.`);
  if (isWrite(tool) && !request.threadId) return refuse("confirmation_required", `${tool.name} ${NEEDS_THREAD}`);
  const given = parseArguments(request.args);
  if (!given) return refuse("invalid_arguments", "arguments: must be valid JSON");
  const checked = tool.input.safeParse(given.args);
  if (!checked.success) return refuse("invalid_arguments", describeIssues(checked.error, "arguments"));

  if (isWrite(tool)) return proposeWrite({ ...request, env, usecases }, request, checked.data);
  return replays.once(request, given.args, () => runDirectly(env, usecase, tool, given.args, request));
}
