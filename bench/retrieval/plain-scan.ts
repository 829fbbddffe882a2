/** A Worker that searches the plain way: it reads one vector of every chunk from D1, and sorts by dot product. */
export const PLAIN_SCAN = `export default {
  async fetch(request, env) {
    const query = await request.json();
    const rows = await env.DB.prepare("select id, vectors ->> 1 from knowledge_chunks").raw();
    const scored = rows.map(([id, packed]) => {
      const bytes = atob(packed);
      let dot = 0;
      for (let at = 0; at < bytes.length; at++) dot += ((bytes.charCodeAt(at) << 24) >> 24) * query[at];
      return { id, dot };
    });
    return Response.json(scored.sort((a, b) => b.dot - a.dot).slice(0, 5));
  },
};`;
