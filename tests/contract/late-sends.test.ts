import { expect, it } from 'vitest';
import { addUserOrder, checkRepeatPay, payUserOrder } from '../../src/wire/ordering/payment';
import { card } from '../support/order-requests';
import { startService } from '../support/test-service';

it.each([addUserOrder, payUserOrder])(
  '$path ignores a send that was given up, and takes the next',
  async (definition) => {
    const { call, send, order, line, count } = await startService();
    const request = order([line('Burger')], card());
    expect(await call(checkRepeatPay, { requestId: request.requestId, sendId: '1' })).toMatchObject({ orderId: '' });

    // A refusal would tell its sender to retire the request id.
    expect((await send(definition, { ...request, sendId: '1' })).code).toBe(500);
    expect([count('orders'), count('test_charges')]).toEqual([0, 0]);

    const { orderId } = await call(definition, { ...request, sendId: '2' });
    expect(await call(checkRepeatPay, { requestId: request.requestId, sendId: '2' })).toMatchObject({
      orderId,
      status: 1,
    });
    expect(count('orders')).toBe(1);
  },
);
