import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { posix } from "node:path";

/** What the operating system says about this process's share of the CPU. */
export type Machine = {
  /** Logical CPUs in the affinity mask. */
  allowedCpus: number;
  read(path: string): string | undefined;
};

function thisMachine(): Machine {
  return {
    allowedCpus: availableParallelism(),
    read(path) {
      try {
        return readFileSync(path, "utf8");
      } catch {
        return undefined;
      }
    },
  };
}

/**
 * The least of the physical cores, the affinity mask and the cgroup quota. llama.cpp's threads spin while they
 * wait for each other, so one more than can run at once slows every one of them.
 */
export function threadCount(physicalCores: number, machine: Machine = thisMachine()): number {
  return Math.max(1, Math.floor(Math.min(physicalCores, machine.allowedCpus, ...cgroupQuotas(machine))));
}

/** The quota, in CPUs, of this process's cgroup and of each one above it, under cgroups v1 and v2. */
function cgroupQuotas({ read }: Machine): number[] {
  const quotas: number[] = [];
  for (const line of read("/proc/self/cgroup")?.split("\n") ?? []) {
    const [, controllers, path] = /^\d+:([^:]*):(\/.*)$/.exec(line) ?? [];
    if (!path || (controllers && !controllers.split(",").includes("cpu"))) continue;
    for (let group = path; ; group = posix.dirname(group)) {
      const file = (name: string) => read(posix.join("/sys/fs/cgroup", controllers ? "cpu" : "", group, name));
      const [quota, period] = controllers
        ? [file("cpu.cfs_quota_us"), file("cpu.cfs_period_us")]
        : (file("cpu.max")?.split(" ") ?? []);
      // No limit is written as "max" or -1.
      const cpus = Number(quota) / Number(period);
      if (cpus > 0) quotas.push(cpus);
      if (group === "/") break;
    }
  }
  return quotas;
}
