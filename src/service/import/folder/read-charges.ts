import { NO_AMOUNT } from '../../../domain/money';
import { AMOUNT, BASIS_POINTS, DOLLARS, matching, TAX_RATE, YES_NO } from './formats';
import type { PaymentTerms, Restaurant } from '../../modules/catalog/restaurant';
import { readRequiredSecret, readSecret, type Environment } from './secrets';
import type { Field } from './yaml-field';

const CARDS = matching(/^(test|stripe|no|none)$/, 'stripe, test or no');

function readCard(payment: Field, env: Environment): PaymentTerms['card'] {
  const stripe = payment.get('stripe');
  const cards = payment.get('cards').as(CARDS, stripe.isSet ? 'stripe' : 'no');
  if (cards !== 'stripe') return cards === 'test' ? { gateway: 'test' } : null;
  const [publishable, secret, webhook] = [
    stripe.get('publishable key').required(),
    stripe.get('secret key variable'),
    stripe.get('webhook secret variable'),
  ];
  const publishableKey = publishable.text();
  const secretKey = readRequiredSecret(secret, env);
  // This key is sent to every customer, so a secret key in its place must not load.
  if (!publishableKey.startsWith('pk_')) publishable.fail('Write the key that starts with pk_.');
  else if (secretKey && publishableKey.includes('_live_') !== secretKey.includes('_live_')) {
    secret.fail('One key is for live mode and the other is not. Use a matching pair.');
  }
  return {
    gateway: 'stripe',
    publishableKey,
    secretKey,
    webhookSecret: readSecret(webhook, env, (message) => webhook.fail(message)),
  };
}

type Charges = Pick<Restaurant, 'tax' | 'packing' | 'feeNames' | 'limits' | 'payment' | 'tipBasisPoints'>;

export function readCharges(root: Field, env: Environment): Charges {
  const [pickup, delivery, payment] = [root.get('pickup'), root.get('delivery'), root.get('payment')];
  const courier = delivery.get('courier');
  const limits = {
    minSubtotalCents: root.get('minimum order').as(DOLLARS, 0),
    courierMinSubtotalCents: courier.get('minimum order').as(DOLLARS, 0),
    courierMaxSubtotalCents: courier.get('maximum order').as(DOLLARS, 0),
    inStoreMaxTotalCents: payment.get('in store up to').as(DOLLARS, 0),
  };
  if (
    (limits.courierMaxSubtotalCents || Infinity) < Math.max(limits.minSubtotalCents, limits.courierMinSubtotalCents)
  ) {
    courier.get('maximum order').fail('This is below the minimum order.');
  }
  const tips = root.get('tips');
  return {
    tax: {
      ratePerTenMillion: root.get('tax').required().as(TAX_RATE, 0),
      afterDiscount: root.get('tax after discounts').as(YES_NO, false),
    },
    packing: pickup.get('packing fee').as(AMOUNT, NO_AMOUNT),
    feeNames: { packing: pickup.get('packing fee name').text(), service: delivery.get('service fee name').text() },
    limits,
    payment: {
      inStore: payment.get('in store').as(YES_NO, true),
      cash: payment.get('cash on delivery').as(YES_NO, false),
      card: readCard(payment, env),
    },
    tipBasisPoints: [...new Set(tips.words().map((tip) => tip.as(BASIS_POINTS, 0)))].filter(Boolean),
  };
}
