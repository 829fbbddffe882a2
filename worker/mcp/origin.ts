const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * Whether a browser page may call `/mcp`. The Worker's own origin counts only over HTTPS: without a certificate, any
 * name can be pointed at a local Worker, and its pages would then have that origin.
 */
export function isAllowedOrigin(origin: string, ownUrl: string, listed: string[]): boolean {
  const page = URL.parse(origin);
  if (page?.origin !== origin) return false;
  const isOwn = page.protocol === "https:" && origin === new URL(ownUrl).origin;
  return isOwn || LOOPBACK.includes(page.hostname) || listed.includes(origin);
}
