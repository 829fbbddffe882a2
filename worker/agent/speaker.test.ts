import { expect, test } from "vitest";
import { parseSettings } from "../../shared/settings.ts";
import { speakerOf } from "./speaker.ts";

const settings = parseSettings({ OWNER_PHONES: "+52 55 1234 5678" });

test.each([
  ["default", "525512345678", false, true],
  ["default", "5215512345678", false, true],
  ["default", null, true, true],
  ["default", null, false, false],
  ["default", "demo", true, false],
  ["default", "user525512345678", false, false],
  ["other", "525512345678", false, false],
])("in tenant %s, customer %s with a staff key (%s) is staff: %s", (tenant, customerId, byStaffKey, isStaff) => {
  expect(speakerOf({ tenant, customerId }, { byStaffKey }, settings).isStaff).toBe(isStaff);
});
