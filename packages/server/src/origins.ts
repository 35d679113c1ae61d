// Which pages may use the server.
import type { IncomingHttpHeaders } from 'node:http';
import { reject } from '@minofall/engine/internal';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

function isLoopback(url: string): boolean {
  return URL.canParse(url) && LOOPBACK.test(new URL(url).hostname);
}

/** Each origin as browsers spell it. */
export function resolveOrigins(origins: readonly string[] = []): readonly string[] {
  if (!Array.isArray(origins)) reject('origins', origins, 'a list');
  return origins.map((origin) => {
    const url = URL.canParse(origin) ? new URL(origin) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/' || url.host.includes('*')) {
      reject('each origin', origin, 'like "https://example.com", with no path or wildcard');
    }
    return url.origin;
  });
}

/**
 * A browser sends `Origin` with every POST and socket, so a request without one is from a program,
 * which could claim any. With no list, `Host` must be loopback too, which defeats DNS rebinding.
 */
export function isAllowed(origins: readonly string[], headers: IncomingHttpHeaders): boolean {
  const { origin, host } = headers;
  if (origins.length) return origin === undefined || origins.includes(origin);
  return isLoopback(`http://${host}`) && (origin === undefined || isLoopback(origin));
}
