import { screen } from "../../guards/input-guard.ts";
import type { Services } from "../services.ts";
import type { Change, State } from "../state.ts";

/** Stops an attempt to take over the agent, before any model or tool sees it. */
export function guard({ turn }: State, { usecase: { locale, locales } }: Services): Change {
  const result = locales.map(({ injection }) => screen(turn.message.text, injection)).find(({ blocked }) => blocked);
  return result?.blocked ? { moves: [{ kind: "block", text: locale.phrases.blocked, reason: result.reason }] } : {};
}
