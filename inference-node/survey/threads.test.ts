import { expect, test } from "vitest";
import { threadCount } from "./threads.ts";

const v2 = (own: string, parent = "max 100000") => ({
  "/proc/self/cgroup": "0::/system.slice/porch.service\n",
  "/sys/fs/cgroup/system.slice/porch.service/cpu.max": `${own}\n`,
  "/sys/fs/cgroup/system.slice/cpu.max": `${parent}\n`,
});
const v1 = (quota: string) => ({
  "/proc/self/cgroup": "3:cpuset:/other\n2:cpu,cpuacct:/docker/abc\n",
  "/sys/fs/cgroup/cpu/cpu.cfs_quota_us": `${quota}\n`,
  "/sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
});

test.each([
  ["hyperthreads", 16, {}, 8],
  ["a narrow affinity mask", 2, {}, 2],
  ["no quota", 16, v2("max 100000"), 8],
  ["a fractional quota", 16, v2("250000 100000"), 2],
  ["a quota under one CPU", 16, v2("50000 100000"), 1],
  ["a tighter quota on the parent", 16, v2("400000 100000", "300000 100000"), 3],
  ["a cgroup v1 quota", 16, v1("400000"), 4],
  ["no cgroup v1 quota", 16, v1("-1"), 8],
])("8 cores with %s", (_, allowedCpus, files: Record<string, string>, expected) => {
  expect(threadCount(8, { allowedCpus, read: (path) => files[path] })).toBe(expected);
});
