import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { getMenuTree } from '../../src/wire/catalog/menu';
import { getMerchant, getSettingInfo } from '../../src/wire/catalog/merchant';
import { getCustomerOrderInfo } from '../../src/wire/ordering/order-info';
import { addUserOrder } from '../../src/wire/ordering/payment';
import { startService } from '../support/test-service';

const OTHER = { id: 'other', name: 'Other <b>Place</b>', domains: ['other.example'] };
const noHeader = { merchantId: undefined };

describe('finding the restaurant', () => {
  it('takes a domain name alone for the first three calls, and lets the header beat it', async () => {
    const { call } = await startService({ others: [OTHER] });
    const request = { domainName: 'other.example' };
    expect((await call(getMerchant, request, noHeader)).merchantId).toBe('other');
    expect((await call(getSettingInfo, request, noHeader)).merchantId).toBe('other');
    expect(await call(getMenuTree, request, noHeader)).not.toHaveLength(0);
    expect((await call(getMerchant, request)).merchantId).toBe('corner');
  });

  it('answers 510 for an unknown id, an unknown domain, or neither', async () => {
    const { send } = await startService();
    const replies = [
      await send(getMerchant, { domainName: 'corner.example' }, { merchantId: 'nobody' }),
      await send(getMerchant, { domainName: 'nobody.example' }, noHeader),
      await send(getMerchant, {}, noHeader),
    ];
    for (const reply of replies) expect(reply).toMatchObject({ status: 510, code: 510, t: null });
  });
});

describe('input', () => {
  it.each([
    ['broken JSON', '{"cardNumber": "4242', 400],
    ['a list', '[]', 400],
    ['a mistyped field', '{"date": {}}', 400],
    ['deep nesting', `{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 413],
    ['a huge body', `{"a":"${'x'.repeat(1_100_000)}"}`, 413],
    ['nothing', '', 200],
    ['nulls, numbers as text and unknown fields', '{"date": null, "timeType": "2", "extra": 1}', 200],
  ])('of %s gets its own status', async (_name, body, status) => {
    const { fetch } = await startService();
    const response = await fetch('/api/HomePage/getMerchant', {
      method: 'POST',
      headers: { merchantId: 'corner' },
      body,
    });
    expect(response.status).toBe(status);
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
    expect(await response.json()).toMatchObject({ code: status });
  });

  it.each([0, -1, 1.5, 100])('with a quantity of %d is refused by field', async (count) => {
    const { send, order, line } = await startService();
    expect(await send(addUserOrder, order([line('Tea', { count })], { totalAmount: 350 }))).toMatchObject({
      status: 400,
      message: expect.stringContaining('menuBOs.0.productQuantity'),
    });
  });
});

describe('the transport', () => {
  it('lets browsers cache a preflight', async () => {
    const { fetch } = await startService();
    const headers = { 'access-control-request-headers': 'merchantid,token' };
    const response = await fetch('/api/HomePage/getMerchant', { method: 'OPTIONS', headers });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'merchantid,token',
      'access-control-max-age': '86400',
    });
  });

  it('compresses the menu only as the client accepts', async () => {
    const { fetch } = await startService();
    const menu = (accepted: string) =>
      fetch(`/api${getMenuTree.path}`, {
        method: 'POST',
        headers: { merchantId: 'corner', 'accept-encoding': accepted },
      });
    const zipped = await (await menu('gzip, br;q=0')).arrayBuffer();
    expect(gunzipSync(zipped).toString()).toBe(await (await menu('identity')).text());
  });

  it('answers an unknown call with 404, and a missing token with 509', async () => {
    const { fetch, send } = await startService();
    expect(await (await fetch('/api/nothing')).json()).toMatchObject({ code: 404 });
    expect(await send(getCustomerOrderInfo, { orderId: 'x' })).toMatchObject({ status: 509, code: 509 });
  });

  it('reports its health', async () => {
    const { fetch } = await startService();
    expect(await (await fetch('/health')).json()).toEqual({ status: 'ok', restaurants: 1 });
  });
});

describe('pages and files', () => {
  it('hosts an ordering page per restaurant, with its name as text', async () => {
    const { fetch } = await startService({ others: [OTHER] });
    const page = await (await fetch('/order/other')).text();
    expect(page).toContain('<order-storefront merchant-id="other"');
    expect(page).toContain('Other &lt;b&gt;Place&lt;/b&gt;');
    expect(await (await fetch('http://other.example/')).text()).toContain('merchant-id="other"');
    expect(await (await fetch('/')).text()).toContain('href="order/corner"');
    expect((await fetch('/order/nobody')).status).toBe(404);
  });

  it('serves an embed.html that names this service and its restaurant, at any address', async () => {
    const alone = await startService();
    const page = await (await alone.fetch('/embed.html')).text();
    expect(page).toContain('<script src="order-storefront.js"');
    expect(page).toContain('merchant-id="corner"');

    const { fetch } = await startService({ others: [OTHER] });
    expect(await (await fetch('http://other.example/embed.html')).text()).toContain('merchant-id="other"');
    expect(await (await fetch('/embed.html')).text()).toContain('href="order/corner"');
  });

  it('serves the pictures that a restaurant names, and nothing else from its folder', async () => {
    const { fetch, edit, restaurant } = await startService({ files: { 'my logo.svg': '<svg/>' } });
    edit({ pictureFiles: new Map([['pictures/corner/my logo.svg', `${restaurant().folder}/my logo.svg`]]) });
    const response = await fetch('/api/pictures/corner/my%20logo.svg');
    expect(await response.text()).toBe('<svg/>');
    expect(response.headers.get('content-security-policy')).toContain('sandbox');
    const headers = { 'if-none-match': response.headers.get('etag')! };
    expect((await fetch('/api/pictures/corner/my%20logo.svg', { headers })).status).toBe(304);
    for (const path of ['/api/pictures/corner/restaurant.yaml', '/assets/..%2F..%2Fpackage.json', '/package.json']) {
      expect((await fetch(path)).status).toBe(404);
    }
  });
});
