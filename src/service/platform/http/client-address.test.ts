import { Hono } from 'hono';
import { expect, it } from 'vitest';
import { clientAddress } from './client-address';

it.each([
  [0, '127.0.0.1'],
  [1, '203.0.113.7'],
  [2, '198.51.100.4'],
])('believes only as many forwarded addresses as there are proxies: %i', async (proxyCount, address) => {
  const app = new Hono().get('/', (http) => http.text(clientAddress(http, proxyCount)));
  const headers = { 'x-forwarded-for': '192.0.2.1, 198.51.100.4, 203.0.113.7' };
  const response = await app.request('/', { headers }, { incoming: { socket: { remoteAddress: '127.0.0.1' } } });
  expect(await response.text()).toBe(address);
});
