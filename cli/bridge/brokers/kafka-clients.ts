import { readFileSync } from "node:fs";
import { Base, type BaseOptions, Consumer, kListApis } from "@platformatic/kafka";
import { messageOf } from "../../terminal.ts";

const MECHANISMS = { plain: "PLAIN", "scram-sha-256": "SCRAM-SHA-256", "scram-sha-512": "SCRAM-SHA-512" } as const;

export interface KafkaSecurity {
  kafkaTls?: boolean;
  kafkaCa?: string;
  kafkaUser?: string;
  kafkaSasl: keyof typeof MECHANISMS;
}

/** How to reach a cluster, from the flags and `PORCH_KAFKA_PASSWORD`. */
export function clusterOptions(brokers: string, security: KafkaSecurity, password: string | undefined): BaseOptions {
  const bootstrapBrokers = brokers.split(",").map((broker) => broker.trim());
  if (!bootstrapBrokers.every((broker) => /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i.test(broker))) {
    throw new Error("--kafka must be HOST:PORT, or several with commas between them, such as 127.0.0.1:9092.");
  }
  const { kafkaTls, kafkaCa, kafkaUser: username, kafkaSasl } = security;
  if (username !== undefined && !password) throw new Error("--kafka-user needs its password in PORCH_KAFKA_PASSWORD.");
  const tls = kafkaCa === undefined ? kafkaTls && {} : { ca: readFileSync(kafkaCa) };
  return {
    clientId: "porch-bridge",
    bootstrapBrokers,
    autocreateTopics: true,
    retries: 2,
    retryDelay: 250,
    ...(tls && { tls }),
    ...(username !== undefined && { sasl: { mechanism: MECHANISMS[kafkaSasl], username, password } }),
  };
}

export class GroupMember extends Consumer {
  /** librdkafka's mock cluster garbles ListOffsets from version 4 on, and every broker since 2.0 has version 3. */
  override [kListApis](callback: Parameters<Consumer[typeof kListApis]>[0]): void {
    super[kListApis]((error, apis = []) => {
      for (const api of apis) if (api.name === "ListOffsets") api.maxVersion = Math.max(api.minVersion, 3);
      callback(error, apis);
    });
  }

  /** `close` keeps its connections open when it cannot tell the group that it is leaving. */
  async leave(): Promise<void> {
    await this.close(true).catch(() => Base.prototype.close.call(this));
  }
}

/** The client wraps what went wrong in errors that only count its attempts. */
export function rootCause(error: unknown): string {
  const inner = error instanceof AggregateError ? error.errors.at(-1) : error instanceof Error && error.cause;
  return inner instanceof Error ? rootCause(inner) : messageOf(error);
}
