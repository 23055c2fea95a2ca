import type { OrderStatus } from '../../../domain/order/order';
import type { Context } from '../../context';
import { afterCommit } from '../../platform/database/transactions';
import type { Order } from './order';
import { addToTimeline } from './store/orders';

/** `from` is null for a new order. `order` is as it stands after the change. */
export interface StatusChange {
  order: Order;
  from: OrderStatus | null;
}

/** Each reaction hears of every new order and every change of status, and picks out its own. */
export interface OrderReactions {
  /** Part of the change: what these write is saved with it, and a throw undoes it. For ledgers and outboxes. */
  inTransaction: ((context: Context, change: StatusChange) => Promise<void>)[];
  /** Run once the change is on disk. A failure is only logged, and a crash may skip them. */
  afterCommit: ((context: Context, change: StatusChange) => unknown)[];
}

/** Adds to the timeline and sets off the reactions. Call it in the transaction that made the change. */
export async function recordStatus(context: Context, change: StatusChange): Promise<void> {
  const { database, tasks, log, reactions } = context;
  const { id, status } = change.order;
  await addToTimeline(database, id, status, context.now());
  for (const react of reactions.inTransaction) await react(context, change);
  afterCommit(context, (context) => {
    log.info(`Order ${id} is ${status}`);
    for (const react of reactions.afterCommit) tasks.start(`${react.name} for ${id}`, () => react(context, change));
  });
}
