import { expect, test } from "vitest";
import { describeTool } from "./describe-tool.ts";

test("lists a tool's parameters, says nothing twice, and keeps the rest as JSON", () => {
  const properties = {
    number: { type: "integer", title: "Number", description: "On the label." },
    by: { $ref: "#/$defs/By" },
  };
  const parameters = {
    type: "object",
    description: "Find a parcel.",
    properties,
    required: ["number"],
    $defs: { By: { enum: ["air"] } },
  };
  expect(describeTool({ name: "track", description: "Find a parcel.", parameters }).split("\n")).toEqual([
    "track: Find a parcel.",
    "- number (integer): On the label.",
    '- by (optional, {"$ref":"#/$defs/By"})',
    '{"$defs":{"By":{"enum":["air"]}}}',
  ]);
});
