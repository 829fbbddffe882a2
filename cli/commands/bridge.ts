import { Command, Option } from "commander";
import type { BrokerOptions } from "../bridge/brokers/caller.ts";
import type { KafkaSecurity } from "../bridge/brokers/kafka-clients.ts";
import type { GrpcOptions } from "../bridge/grpc/server.ts";
import { type StartTransport, serveUntilStopped } from "../bridge/transports.ts";
import { withConnectionOptions } from "../connection.ts";
import { integer } from "../integer-flag.ts";
import { LOOPBACK } from "../project.ts";

interface BridgeOptions extends GrpcOptions, BrokerOptions, KafkaSecurity {
  grpc?: number;
  redis?: string;
  kafka?: string;
  mcp?: string[];
  mcpPort: number;
}

/** `porch bridge`: the transports that a Worker cannot serve itself. */
export function bridgeCommand(): Command {
  return withConnectionOptions(new Command("bridge"))
    .description("Serve the transports that a Worker cannot")
    .option("--host <host>", "address to listen on", LOOPBACK)
    .option("--usecase <name>", "the use-case of calls that name none (default: the first one)")
    .optionsGroup("gRPC:")
    .option("--grpc <port>", "serve gRPC. Callers bring their own key", integer(0, 65_535))
    .option("--grpc-cert <file>", "PEM certificate, to serve it over TLS")
    .option("--grpc-key <file>", "that certificate's private key")
    .optionsGroup("MCP:")
    .option("--mcp <file...>", "run the stdio servers of an mcp.json, for a Worker that has MCP_BRIDGE_TOKEN")
    .option("--mcp-port <port>", "port to serve them on", integer(1, 65_535), 8092)
    .optionsGroup("Redis and Kafka:")
    .option("--redis <url>", "answer over Redis. A password may be in PORCH_REDIS_PASSWORD")
    .option("--kafka <brokers>", "answer over Kafka: HOST:PORT, comma-separated")
    .option("--requests <name>", "channel, stream or topic to read", "tool-requests")
    .option("--results <name>", "channel, stream or topic to answer on", "tool-results")
    .option("--group <name>", "consumer group", "porch")
    .option("--concurrency <count>", "calls made at once from each source", integer(1, 256), 16)
    .option("--kafka-tls", "connect to Kafka over TLS")
    .option("--kafka-ca <file>", "connect over TLS, trusting this PEM certificate authority")
    .option("--kafka-user <name>", "log in with SASL and the password in PORCH_KAFKA_PASSWORD")
    .addOption(
      new Option("--kafka-sasl <mechanism>", "how to log in")
        .choices(["plain", "scram-sha-256", "scram-sha-512"])
        .default("plain"),
    )
    .action((options: BridgeOptions) => serveUntilStopped(chosenTransports(options)));
}

/** Each imports its module when it starts, so that no client loads unless it is asked for. */
function chosenTransports(options: BridgeOptions): StartTransport[] {
  const { grpc, redis, kafka, mcp } = options;
  if (options.requests === options.results)
    throw new Error("--requests and --results must differ, or the bridge would answer its own answers.");
  const starts: StartTransport[] = [];
  if (grpc !== undefined)
    starts.push(async (stopping) => (await import("../bridge/grpc/server.ts")).startGrpc(grpc, options, stopping));
  if (redis !== undefined)
    starts.push(async (stopping) => (await import("../bridge/brokers/redis.ts")).startRedis(redis, options, stopping));
  if (kafka !== undefined)
    starts.push(async (stopping) => (await import("../bridge/brokers/kafka.ts")).startKafka(kafka, options, stopping));
  if (mcp !== undefined)
    starts.push(async () => (await import("../bridge/mcp-bridge.ts")).serveMcp(mcp, options.host, options.mcpPort));
  if (starts.length === 0) throw new Error("Name at least one transport. `porch bridge --help` lists them.");
  return starts;
}
