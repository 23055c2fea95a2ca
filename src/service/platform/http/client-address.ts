import type { HttpBindings } from '@hono/node-server';
import type { Context as HonoContext } from 'hono';

/**
 * Who is calling, for rate limits. Each proxy appends its own caller to `X-Forwarded-For`, so only as many entries
 * as there are proxies can be believed, counted from the end.
 */
export function clientAddress(http: HonoContext, proxyCount: number): string {
  const peer = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? '';
  if (proxyCount === 0) return peer;
  return http.req.header('x-forwarded-for')?.split(',').at(-proxyCount)?.trim() || peer;
}
