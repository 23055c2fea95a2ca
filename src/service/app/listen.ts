import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Service } from './service';
import { SWEEP_INTERVAL_MS } from './sweeps';

/** How long open connections get to finish at shutdown. */
const GRACE_MS = 3000;

export interface Listener {
  url: string;
  /** Takes no new connections, lets those in progress finish, and closes the service. */
  close: () => Promise<void>;
}

/** Puts a service on a port and keeps its sweeps running. */
export async function listen(service: Service, port: number, host: string): Promise<Listener> {
  const respond = getRequestListener(service.fetch);
  // Idle connections outlast a proxy's, so that it never reuses one as it closes.
  const options = { keepAliveTimeout: 65_000, headersTimeout: 20_000, requestTimeout: 30_000 };
  const server = createServer(options, (request, response) => void respond(request, response));
  await once(server.listen(port, host), 'listening');

  let timer: NodeJS.Timeout | undefined;
  const keepSweeping = async (): Promise<void> => {
    await service.sweep();
    if (server.listening) timer = setTimeout(() => void keepSweeping(), SWEEP_INTERVAL_MS);
  };
  void keepSweeping();

  const shownHost = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${shownHost}:${(server.address() as AddressInfo).port}`,
    async close() {
      clearTimeout(timer);
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearInterval(idle);
      clearTimeout(cutOff);
      await service.close();
    },
  };
}
