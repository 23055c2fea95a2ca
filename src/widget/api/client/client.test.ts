import { afterEach, expect, test, vi } from 'vitest';
import { createPlainService, refusal } from '../../../../tests/support/plain-service';
import { getDealDetail } from '../../../wire/catalog/dish-options';
import { getMenuTree } from '../../../wire/catalog/menu';
import { addUserOrder } from '../../../wire/ordering/payment';
import { createClient } from './client';
import { firstRequests, requestKey } from './first-requests';

const identity = { apiBase: 'http://shop.test/api', merchantId: '', domainName: 'diner.test' };
const menu = { domainName: 'diner.test', date: '' };
const order = { menuBOs: [{ productId: '11', productQuantity: 1 }] };
const never = () => new Promise(() => {});

function setUp(replies = {}, overrides = {}, earlyReplies?) {
  const service = createPlainService(replies);
  const fetch = vi.fn(service.fetch);
  vi.stubGlobal('fetch', fetch);
  const hooks = {
    token: () => '',
    merchantId: () => '',
    headerNames: () => ({}),
    onBusy: vi.fn(),
    onLoginExpired: vi.fn(),
    onServiceNotice: vi.fn(),
    ...overrides,
  };
  return { client: createClient(identity, hooks, earlyReplies), service, hooks, fetch };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('sends the token and merchant under the names that the integrator chose, and no cookies', async () => {
  const hooks = { token: () => 'secret', merchantId: () => '7', headerNames: () => ({ token: 'Authorization' }) };
  const { client, service, fetch } = setUp({}, hooks);
  await client.call(getDealDetail, { id: 'a/b' });
  expect(service.requests[0].path).toBe('/api/customerWeb/menu/getDealDetail/a%2Fb');
  expect(Object.keys(service.requests[0].headers).sort()).toEqual([
    'Authorization',
    'localTime',
    'merchantId',
    'platform',
  ]);
  expect(fetch.mock.calls[0][1].credentials).toBe('omit');
});

test('a newer read aborts the older one, unless it opts out', async () => {
  const { client, fetch } = setUp();
  const outcomes = (options) =>
    Promise.all(
      [1, 2].map(() =>
        client.call(getMenuTree, menu, options).then(
          () => 'ok',
          (error) => error.kind,
        ),
      ),
    );
  expect(await outcomes({})).toEqual(['aborted', 'ok']);
  expect(fetch.mock.calls.map(([, init]) => init.signal.aborted)).toEqual([true, false]);
  expect(await outcomes({ parallel: true })).toEqual(['ok', 'ok']);
});

test('an identical write shares the first one’s result, and a different one is sent', async () => {
  const { client, service } = setUp();
  const replies = await Promise.all(
    [order, order, { ...order, note: 'x' }].map((each) => client.call(addUserOrder, each)),
  );
  expect(replies.map(({ orderId }) => orderId)).toEqual(['501', '501', '501']);
  expect(service.requests).toHaveLength(2);
});

test('leaving the page stops reads and lets writes finish', async () => {
  const { client } = setUp({ getMenuTree: never });
  const [read, write] = [client.call(getMenuTree, menu), client.call(addUserOrder, order)];
  client.abortReads();
  await expect(read).rejects.toMatchObject({ kind: 'aborted' });
  expect(await write).toMatchObject({ orderId: '501' });
});

test('a hanging read times out after 20 s, and a write is dropped after 60 s without being resent', async () => {
  vi.useFakeTimers();
  const { client, service } = setUp({ getMenuTree: never, addUserOrder: never });
  const kinds = [];
  for (const reply of [client.call(getMenuTree, menu), client.call(addUserOrder, order)]) {
    reply.catch((error) => kinds.push(error.kind));
  }
  await vi.advanceTimersByTimeAsync(20_000);
  expect(kinds).toEqual(['timeout']);
  await vi.advanceTimersByTimeAsync(40_000);
  expect(kinds).toEqual(['timeout', 'timeout']);
  expect(service.sent('addUserOrder')).toHaveLength(1);

  service.replies.addUserOrder = { orderId: 9 };
  expect(await client.call(addUserOrder, order)).toMatchObject({ orderId: '9' });
});

test('Loading covers a call, failed or not, unless it opts out', async () => {
  const { client, hooks } = setUp({ addUserOrder: refusal(422, 'No') });
  await client.call(getMenuTree, menu, { quiet: true });
  await client.call(addUserOrder, order).catch(() => {});
  expect(hooks.onBusy.mock.calls).toEqual([[1], [-1]]);
});

test.each([
  ['a business refusal', refusal(422, 'Too late'), 'refused'],
  ['the service’s 503', refusal(503, 'Cards are off'), 'refused'],
  ['a proxy’s 503', new Response('<h1>Unavailable</h1>', { status: 503 }), 'server'],
  ['a 502 with HTML', new Response('<h1>Bad gateway</h1>', { status: 502 }), 'server'],
  ['an empty 200', new Response(''), 'unusable'],
  ['a dropped connection', () => Promise.reject(new TypeError('Failed to fetch')), 'network'],
])('%s is told apart', async (_, reply, kind) => {
  await expect(setUp({ addUserOrder: reply }).client.call(addUserOrder, order)).rejects.toMatchObject({ kind });
});

test('a reply that cannot be used names the call and the field', async () => {
  const { client } = setUp({ getMenuTree: [{ id: 1, dishes: [{ id: 2, name: 'Soup', price: 'ask' }] }] });
  await expect(client.call(getMenuTree, menu)).rejects.toThrow(/getMenuTree.*t\.0\.dishes\.0\.price/);
});

test('a late 509 for an old token does not end the new login', async () => {
  let token = 'old';
  const { client, hooks } = setUp({ getMenuTree: refusal(509, 'Bad token') }, { token: () => token });
  const late = client.call(getMenuTree, menu).catch(() => {});
  token = 'new';
  await late;
  expect(hooks.onLoginExpired).not.toHaveBeenCalled();
  await client.call(getMenuTree, menu).catch(() => {});
  expect(hooks.onLoginExpired).toHaveBeenCalledOnce();
});

test('the loader’s reply is used once, and only for the same request', async () => {
  const reply = Promise.resolve(Response.json({ code: 200, t: [{ id: 'early' }] }));
  const { client } = setUp({}, {}, new Map([[requestKey(firstRequests(identity)[1]), reply]]));
  const firstId = async (date) => (await client.call(getMenuTree, { ...menu, date, allHours: 1 }))[0].id;
  expect([await firstId('01/02/2027 1:00 PM'), await firstId(''), await firstId('')]).toEqual(['1', 'early', '1']);
});
