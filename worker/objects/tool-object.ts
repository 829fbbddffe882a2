import { callTool } from "../toolbox/call-tool.ts";
import { openReplays } from "../toolbox/replays.ts";
import type { ToolRequest, Visit } from "../toolbox/request.ts";
import { UsecaseObject } from "./usecase-object.ts";

/** Serves a tenant's tool calls from other programs, which take more CPU than the Worker itself is allowed. */
export abstract class ToolObject extends UsecaseObject {
  readonly #replays = openReplays(this.ctx.storage);

  /** Gives the `ToolAnswer` as JSON, with its error's code, so that the Worker need not read it. */
  async call(request: ToolRequest): Promise<{ json: string; code: string | null }> {
    const answer = await callTool(this.env, this.usecases, this.#replays, request);
    return { json: JSON.stringify(answer), code: answer.ok ? null : answer.error.code };
  }

  async serveMcp(request: Request, visit: Visit): Promise<Response> {
    const { serveMcp } = await import("../mcp/server.ts");
    return serveMcp(request, { ...visit, env: this.env, usecases: this.usecases });
  }

  override alarm(): Promise<void> {
    return this.#replays.sweep();
  }
}
