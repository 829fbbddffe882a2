import { HubApiError, listFiles } from "@huggingface/hub";

/** A file in a repository. Large files are named by their SHA-256, small ones by their git blob id. */
export type HubFile = {
  repo: string;
  path: string;
  size: number;
  hash: { algorithm: "sha256" | "sha1"; hex: string };
};

/** The hub's base URL: `$HF_ENDPOINT`, else Hugging Face. */
function endpoint(): URL {
  const value = process.env.HF_ENDPOINT || "https://huggingface.co";
  const url = URL.parse(value.replace(/\/*$/, "/"));
  if (!url?.protocol.startsWith("http")) throw new Error(`HF_ENDPOINT must be an http or https URL, not "${value}".`);
  return url;
}

/** `fetch` with `$HF_TOKEN`, which goes to the hub's own origin only. */
function hubFetch(url: string, headers: Record<string, string>, signal: AbortSignal): Promise<Response> {
  const token = new URL(url).origin === endpoint().origin && process.env.HF_TOKEN?.trim();
  return fetch(url, { headers: { ...headers, ...(token ? { authorization: `Bearer ${token}` } : {}) }, signal });
}

/** Says what an HTTP status from the hub means for the user. */
export function describeStatus(status: number): string {
  const answer = `${endpoint().host} answered ${status}.`;
  if (status === 401 || status === 403) {
    return `${answer} Check the name if you chose it. A private or gated model needs HF_TOKEN, and HF_ENDPOINT can name a mirror.`;
  }
  return status === 404 ? `${answer} Check the model's name.` : `${answer} Try again later.`;
}

/** The most specific words in a failed `fetch`, whose own message is only "fetch failed". */
export function describeNetworkError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return describeNetworkError(error.cause);
  return error.message || ("code" in error ? String(error.code) : error.name);
}

/** Lists a repository's files, in one attempt of at most `timeoutMs`. */
export async function listHubFiles(repo: string, timeoutMs: number): Promise<HubFile[]> {
  const hub = endpoint();
  const signal = AbortSignal.timeout(timeoutMs);
  const files: HubFile[] = [];
  try {
    const entries = listFiles({
      repo: { type: "model", name: repo },
      recursive: true,
      hubUrl: hub.href.slice(0, -1),
      fetch: (url) => hubFetch(String(url), { accept: "application/json" }, signal),
    });
    for await (const { type, path, size, oid = "", lfs } of entries) {
      if (type !== "file") continue;
      const hash: HubFile["hash"] = lfs ? { algorithm: "sha256", hex: lfs.oid } : { algorithm: "sha1", hex: oid };
      files.push({ repo, path, size: lfs?.size ?? size, hash });
    }
  } catch (error) {
    if (error instanceof HubApiError) throw new Error(describeStatus(error.statusCode));
    throw new Error(
      `${hub.host} could not be reached (${describeNetworkError(error)}). Check the network, or set HF_ENDPOINT to a mirror.`,
    );
  }
  return files;
}

/** Asks for a file's bytes from `offset` on. */
export function requestHubFile(file: HubFile, offset: number, signal: AbortSignal): Promise<Response> {
  const path = file.path.split("/").map(encodeURIComponent).join("/");
  // Offsets count stored bytes, so the body must not be compressed in transit.
  const headers = { "accept-encoding": "identity", ...(offset > 0 ? { range: `bytes=${offset}-` } : {}) };
  return hubFetch(`${endpoint().href}${file.repo}/resolve/main/${path}`, headers, signal);
}
