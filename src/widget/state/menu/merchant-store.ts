import type { Merchant, Settings } from '../../../domain/merchant';
import { NO_SETTINGS } from '../../api/catalog/merchant';
import { useStore } from '../context';
import { defineLastingStore } from '../define-store';

export interface MerchantState {
  /** Kept through a failed refresh. */
  merchant: Merchant | null;
  /** How the latest fetch ended, and when. `missing` means that the service knows no such restaurant. */
  status: 'loading' | 'ready' | 'missing' | 'failed';
  checkedAt: number;
  settings: Settings;
  /** A service that has no settings has `answered` too. */
  settingsStatus: 'loading' | 'answered' | 'unreachable';
}

export const merchantStore = defineLastingStore<MerchantState>({
  merchant: null,
  status: 'loading',
  checkedAt: 0,
  settings: NO_SETTINGS,
  settingsStatus: 'loading',
});

/** For screens and dialogs, which the shell shows only once there is a merchant. */
export function useMerchant(): Merchant {
  const merchant = useStore(merchantStore, (state) => state.merchant);
  if (!merchant) throw new Error('Rendered before the merchant was known');
  return merchant;
}

export function useSettings(): Settings {
  return useStore(merchantStore, (state) => state.settings);
}
