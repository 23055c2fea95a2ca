import { expect, test } from 'vitest';
import { PER_ADDRESS } from '../../src/service/platform/limits/limits';
import { startService, type TestService } from '../support/test-service';

const beacon = (service: TestService, args: unknown) =>
  service.fetch(`/api/usageLog?args=${encodeURIComponent(typeof args === 'string' ? args : JSON.stringify(args))}`);

async function counts(service: TestService) {
  await service.sweep();
  const rows = service.sql.all<any>('SELECT * FROM usage ORDER BY day, type');
  return rows.map((row) => [row.day, row.type, row.count, row.total_duration_ms]);
}

test('beacons get an image, and add up by type and by the restaurant’s day', async () => {
  const service = await startService({ time: '06/10/2026 11:30 PM' });
  const reply = await beacon(service, { type: 5, merchantId: 'corner', duration: 4000, source: 'flyer', route: '/' });
  expect(reply.headers.get('content-type')).toBe('image/gif');
  expect(reply.headers.get('access-control-allow-origin')).toBe('*');
  expect(await counts(service)).toEqual([['2026-06-10', 5, 1, 4000]]);

  await beacon(service, { type: 5, merchantId: 'corner', duration: 9e12 });
  service.clock.advanceMinutes(60);
  await beacon(service, { type: 101, merchantId: 'corner' });
  expect(await counts(service)).toEqual([
    ['2026-06-10', 5, 2, 3_604_000],
    ['2026-06-11', 101, 1, 0],
  ]);
});

test('a beacon that cannot be used is refused and counts nothing', async () => {
  const service = await startService();
  const good = { type: 1, merchantId: 'corner' };
  const bad = ['', '{', 'null', { ...good, type: 7 }, { ...good, duration: -1 }, { ...good, source: 'x'.repeat(2000) }];
  for (const args of bad) expect((await beacon(service, args)).status).toBe(400);
  expect((await service.fetch('/api/usageLog')).status).toBe(400);
  expect((await beacon(service, { ...good, merchantId: 'nobody' })).status).toBe(404);
  expect(await counts(service)).toEqual([]);
});

test('one address is counted only up to its limit', async () => {
  const service = await startService();
  const { max } = PER_ADDRESS.beacons;
  for (let sent = 0; sent < max; sent++) await beacon(service, { type: 101, merchantId: 'corner' });
  const refused = await beacon(service, { type: 101, merchantId: 'corner' });
  expect(await refused.json()).toMatchObject({ code: 429 });
  expect(await counts(service)).toEqual([['2026-06-10', 101, max, 0]]);
});
