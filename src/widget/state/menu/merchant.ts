import { isAborted, type ApiError } from '../../api/client/api-error';
import { fetchMerchant, fetchSettings, NO_SETTINGS } from '../../api/catalog/merchant';
import { merchantStore } from './merchant-store';
import type { Storefront } from '../storefront';
import { reconcileFulfilment } from '../fulfilment/fulfilment';
import { reportFailedLoad, reportProblem } from '../shell/report';

function reportMissing(storefront: Storefront): void {
  const { apiBase, merchantId, domainName } = storefront.client.identity;
  const fix = merchantId ? 'Check merchant-id.' : "Set merchant-id, or add this domain to the restaurant's.";
  reportProblem(storefront, 'noMerchant', `${apiBase} has no restaurant "${merchantId || domainName}". ${fix}`);
}

/** Settings are optional: without them the storefront runs on defaults, and asks again at the next refresh. */
export async function loadSettings(storefront: Storefront): Promise<void> {
  const store = merchantStore(storefront);
  if (store.getState().settings !== NO_SETTINGS) return;
  try {
    store.setState({ settings: await fetchSettings(storefront.client), settingsStatus: 'answered' });
  } catch (error) {
    if (isAborted(error) || store.getState().settingsStatus === 'answered') return;
    // With no status, or one from a proxy (502 to 504), the service itself was not heard.
    const { httpStatus = 502 } = (error as ApiError).reply;
    const isUnheard = (error as ApiError).kind !== 'unusable' && httpStatus >= 502 && httpStatus <= 504;
    store.setState({ settingsStatus: isUnheard ? 'unreachable' : 'answered' });
  }
}

/** Never rejects: a failure keeps the merchant that we have. */
export async function refreshMerchant(storefront: Storefront): Promise<void> {
  const store = merchantStore(storefront);
  const reply = fetchMerchant(storefront.client);
  void loadSettings(storefront);
  try {
    const merchant = await reply;
    if (merchant) {
      store.setState({ merchant, status: 'ready', checkedAt: Date.now() });
      reconcileFulfilment(storefront);
    } else {
      store.setState({ status: 'missing', checkedAt: Date.now() });
      reportMissing(storefront);
    }
  } catch (error) {
    if (isAborted(error)) return;
    store.setState(({ status }) => ({ status: status === 'missing' ? status : 'failed', checkedAt: Date.now() }));
    if (!store.getState().merchant) reportFailedLoad(storefront, error);
  }
}
