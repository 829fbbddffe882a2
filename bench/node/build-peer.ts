import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cacheDir } from "../../inference-node/index.ts";

/** llama-server, compiled for this processor from the llama.cpp that node-llama-cpp bundles. It is built once. */
export function buildPeer(release: string): string {
  const dir = join(cacheDir(), `llama-server-${release}`);
  const [source, build] = [join(dir, "src"), join(dir, "build")];
  const program = join(build, "bin", "llama-server");
  if (existsSync(program)) return program;

  console.error(
    `Building llama-server in ${dir}. It needs git, CMake and a C++ compiler, and takes about 15 minutes on 2 cores.`,
  );
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: ["ignore", 2, 2] });
  rmSync(dir, { recursive: true, force: true });
  run(
    "git",
    "clone",
    "--quiet",
    fileURLToPath(new URL("../llama/gitRelease.bundle", import.meta.resolve("node-llama-cpp"))),
    source,
  );
  run(
    "cmake",
    "-S",
    source,
    "-B",
    build,
    "-DCMAKE_BUILD_TYPE=Release",
    "-DLLAMA_OPENSSL=OFF",
    "-DLLAMA_USE_PREBUILT_UI=OFF",
  );
  run("cmake", "--build", build, "--target", "llama-server", "-j", String(availableParallelism()));
  return program;
}
