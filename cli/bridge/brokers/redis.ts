import { Outage } from "../outages.ts";
import type { Transport } from "../transports.ts";
import { type BrokerOptions, Caller } from "./caller.ts";
import { serveChannel } from "./redis-channel.ts";
import { type Redis, RedisServer } from "./redis-connection.ts";
import { serveStream } from "./redis-stream.ts";

/** `--redis`: a pub/sub channel and a stream of the same name, each answered in kind. */
export async function startRedis(url: string, options: BrokerOptions, stopping: AbortSignal): Promise<Transport> {
  const server = new RedisServer(url, process.env.PORCH_REDIS_PASSWORD);
  const outage = new Outage(server.name);
  const caller = await Caller.open("Redis", options, stopping);
  const connections: Redis[] = [];
  const connect = async () => {
    const connection = await server.connect(outage, stopping);
    connections.push(connection);
    return connection;
  };
  const release = async () => {
    for (const connection of connections) if (connection.isOpen) connection.destroy();
    await caller.close();
  };

  try {
    // A connection that is subscribed, or blocked on a stream, can do nothing else.
    const redis = { writer: await connect(), subscriber: await connect(), reader: await connect() };
    const served = [await serveChannel(redis, caller, options), serveStream(redis, caller, options)];
    console.log(`${server.name}: answering ${options.requests} on ${options.results}, as channels and as streams.`);
    return { close: () => Promise.all(served.map((part) => part.close())).then(release) };
  } catch (error) {
    await release();
    throw error;
  }
}
