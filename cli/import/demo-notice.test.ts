import { afterEach, expect, test, vi } from "vitest";
import { warnOfDemo } from "./demo-notice.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  ["porch", "run: npm run -s porch -- demo remove"],
  ["", "run: porch demo remove"],
])("the command in the notice works as pasted, where npm's script is %j", (script, command) => {
  vi.stubEnv("npm_lifecycle_event", script);
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  const demo = {
    usecase: "shop",
    orders: 1,
    products: 0,
    documents: 0,
    notice: "To remove it, run: porch demo remove",
  };
  warnOfDemo({ demo });
  expect(printed).toHaveBeenCalledWith(expect.stringContaining(command));
});
