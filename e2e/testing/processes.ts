import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { TestContext } from "vitest";

interface Process {
  pid: number;
  group: number;
  state: string;
  command: string;
}

/** The live processes in a process group. */
export function processesIn(group: number): Process[] {
  const all = existsSync("/proc/self/stat") ? fromProc() : fromPs();
  return all.filter((entry) => entry.group === group && !entry.state.startsWith("Z"));
}

/** Skips the test with a notice when a system program is missing, except under `CI=true`, where that fails it. */
export function requireProgram(context: TestContext, program: string): void {
  if (spawnSync("sh", ["-c", 'command -v "$1"', "sh", program]).status === 0) return;
  const notice = `"${context.task.name}" needs ${program}, which is not installed.`;
  if (process.env.CI === "true") throw new Error(notice);
  process.stderr.write(`Skipped: ${notice}\n`);
  context.skip(notice);
}

/** Slim Linux images have no `ps`. */
function fromProc(): Process[] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
        const [state, , group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
        return [{ pid: Number(pid), group: Number(group), state, command }];
      } catch {
        return [];
      }
    });
}

function fromPs(): Process[] {
  const lines = execFileSync("ps", ["-Aww", "-o", "pid=,pgid=,stat=,args="], { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => {
    const [pid, group, state, ...command] = line.trim().split(/\s+/);
    return { pid: Number(pid), group: Number(group), state, command: command.join(" ") };
  });
}
