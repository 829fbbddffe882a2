import { createClient, ErrorReply } from "redis";
import { messageOf } from "../../terminal.ts";
import { type Outage, RETRY_MS } from "../outages.ts";

export type Redis = ReturnType<RedisServer["newClient"]>;

const isRefusedLogin = (error: unknown) => error instanceof ErrorReply && /AUTH|WRONGPASS|NOPERM/.test(error.message);

/** Where Redis is. Nothing that it gives out holds the password. */
export class RedisServer {
  readonly name: string;
  readonly #url: URL;

  constructor(text: string, password = "") {
    const url = URL.parse(text);
    if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname)) {
      throw new Error("--redis must be a URL such as redis://127.0.0.1:6379, or rediss://USER@HOST:6380/0 for TLS.");
    }
    if (/%(?![\da-f]{2})/i.test(url.username + url.password)) {
      throw new Error(
        "--redis must have any % in its password written as %25. PORCH_REDIS_PASSWORD takes it as it is.",
      );
    }
    url.password ||= encodeURIComponent(password);
    this.#url = url;
    this.name = `Redis at ${url.host}`;
  }

  /** Redis repeats a command that it does not know, arguments and all. */
  describe(error: unknown): string {
    const message = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    const { password } = this.#url;
    return password ? message.replaceAll(decodeURIComponent(password), "***") : message;
  }

  /** Waits for Redis, and gives a connection that comes back by itself. Only a refused first login fails. */
  async connect(outage: Outage, stopping: AbortSignal): Promise<Redis> {
    stopping.throwIfAborted();
    let connected = false;
    const client = this.newClient((cause) => !connected && (stopping.aborted || isRefusedLogin(cause)));
    client.on("error", (error) => client.isOpen && outage.began(this.describe(error)));
    client.on("ready", () => outage.ended());
    try {
      await client.connect();
      // A server that wants a password says so only when it is sent a command.
      await client.ping();
    } catch (error) {
      if (client.isOpen) client.destroy();
      throw new Error(`${this.name} refused the bridge: ${this.describe(error)}`);
    }
    connected = true;
    return client;
  }

  newClient(givesUp: (cause: Error) => boolean) {
    const reconnectStrategy = (tries: number, cause: Error) => !givesUp(cause) && Math.min(50 * 2 ** tries, RETRY_MS);
    return createClient({ url: this.#url.href, RESP: 2, socket: { reconnectStrategy } });
  }
}
