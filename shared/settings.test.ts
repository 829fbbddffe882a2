import { expect, test } from "vitest";
import { parseSettings } from "./settings.ts";

test("blank settings are unset, and lists are split", () => {
  expect(
    parseSettings({ ADMIN_API_KEY: " ", TIER0_URL: "http://a:1/v1/, https://b/v1", TIER0_JOBS: "route , compose" }),
  ).toMatchObject({
    ADMIN_API_KEY: undefined,
    TIER0_URL: ["http://a:1/v1", "https://b/v1"],
    TIER0_JOBS: ["route", "compose"],
    CONFIRMATION_TTL_SECONDS: 900,
  });
});

test.each([
  ["TIER0_URL", "localhost:8091"],
  ["TIER0_JOBS", "route,dance"],
  ["TIER0_KIND", "cloud"],
  ["CONFIRMATION_TTL_SECONDS", "soon"],
])("a bad %s names itself", (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(name);
});
