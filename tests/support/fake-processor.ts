import type { Charge, ChargeOutcome, Gateway } from '../../src/service/modules/payments/gateway';

/** A processor whose books outlive a service, and whose next answers a test can hold back or lose. */
export function fakeProcessor() {
  const books = new Map<string, 'charged' | 'refunded'>();
  const approval = (id: string): ChargeOutcome => ({ state: 'approved', reference: id, cardLast4: '4242' });
  const requireUp = () => {
    if (processor.isDown) throw new Error('The processor is down.');
  };
  const gateway: Gateway = {
    provider: 'test',
    publishableKey: '',
    charge: async (charge) => processor.onCharge(charge),
    async lookUp({ id }) {
      requireUp();
      return books.has(id) ? approval(id) : null;
    },
    async refund({ id }) {
      requireUp();
      books.set(id, 'refunded');
    },
  };
  const take = ({ id }: Charge) => {
    books.set(id, 'charged');
    return approval(id);
  };
  const processor = {
    gateway,
    take,
    /** Look-ups and refunds fail. */
    isDown: false,
    onCharge: take as (charge: Charge) => ChargeOutcome | Promise<ChargeOutcome>,
    books: () => [...books.values()],
  };
  return processor;
}
