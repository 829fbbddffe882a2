const bytes = (text: string) => new TextEncoder().encode(text).length;

function check(condition: boolean, complaint: string): void {
  if (!condition) throw new Error(`VECTOR_ERROR: ${complaint}`);
}

/**
 * Vectorize as its documentation describes it. It refuses what is past a limit, and shows no write or delete until
 * `settle`. `fault` is called before and after each mutation is taken, and before each read, and may throw.
 */
export function vectorizeDouble(dimensions: number, maxNamespaces = 1000) {
  check(dimensions <= 1536, "an index has at most 1536 dimensions");
  const visible = new Map<string, VectorizeVector>();
  const namespaces = new Set<string | undefined>();
  const pending: (() => void)[] = [];

  function mutate(name: string, apply: () => void) {
    double.fault(`before ${name}`);
    pending.push(apply);
    double.fault(`after ${name}`);
    return { mutationId: crypto.randomUUID() };
  }

  const double = {
    visible,
    fault: (_moment: string) => {},
    settle: () => {
      for (const apply of pending.splice(0)) apply();
    },

    describe: async () => ({
      dimensions,
      vectorCount: visible.size,
      processedUpToDatetime: 0,
      processedUpToMutation: 0,
    }),

    async upsert(vectors: VectorizeVector[]) {
      check(vectors.length > 0 && vectors.length <= 1000, "an upsert takes 1 to 1000 vectors");
      for (const { id, values, namespace = "", metadata = {} } of vectors) {
        check(bytes(id) <= 64 && bytes(namespace) <= 64, "ids and namespaces have at most 64 bytes");
        check(values.length === dimensions, "invalid vector");
        check(bytes(JSON.stringify(metadata)) <= 10 * 1024, "metadata has at most 10 KiB");
        check(namespaces.has(namespace) || namespaces.size < maxNamespaces, "too many namespaces");
        namespaces.add(namespace);
      }
      return mutate("upsert", () => {
        for (const vector of vectors) visible.set(vector.id, vector);
      });
    },

    async deleteByIds(ids: string[]) {
      check(ids.length > 0 && ids.length <= 1000, "a delete takes 1 to 1000 ids");
      return mutate("delete", () => {
        for (const id of ids) visible.delete(id);
      });
    },

    getByIds: async (ids: string[]) => ids.flatMap((id) => visible.get(id) ?? []),

    async query(vector: Float32Array | number[], options: VectorizeQueryOptions = {}) {
      double.fault("before query");
      const { topK = 5, namespace, returnValues, returnMetadata = "none" } = options;
      check(vector.length === dimensions, "invalid query vector");
      check(topK >= 1 && topK <= (returnValues || returnMetadata !== "none" ? 50 : 100), "topK is out of range");
      const matches = [...visible.values()]
        .filter((held) => namespace === undefined || held.namespace === namespace)
        .map(({ id, values }) => ({ id, score: [...values].reduce((sum, value, at) => sum + value * vector[at], 0) }))
        .sort((a, b) => b.score - a.score)
        .slice(0, topK);
      return { matches, count: matches.length };
    },
  };
  return double;
}
