import type { StripeError } from '@stripe/stripe-js';
import { closeDialog } from '../../state/shell/dialog-store';
import { drawerStore } from '../../state/shell/drawer-store';
import type { Storefront } from '../../state/storefront';

/** Stripe puts a bank's challenge on the host's page, under the top layer. So all of ours leaves that layer meanwhile. */
export async function bankStep(
  storefront: Storefront,
  step: () => Promise<{ error?: StripeError }>,
): Promise<string | undefined> {
  closeDialog(storefront);
  drawerStore(storefront).setState({ isChallenged: true });
  try {
    return (await step()).error?.message;
  } finally {
    drawerStore(storefront).setState({ isChallenged: false });
  }
}
