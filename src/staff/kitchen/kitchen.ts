import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { ToastMessage } from '../../ui/feedback/toast';
import type { Call, ReceivedReply, SentRequest } from '../../wire/call';
import { CODE } from '../../wire/envelope';
import { kitchenLogin, type Board } from '../../wire/staff/kitchen';
import type { KitchenOrder } from '../../wire/staff/kitchen-order';
import { readSaved, save } from '../shell/saved';
import { codeOf, sendCall } from '../shell/send-call';

export type Locale = 'en' | 'zh-CN';

export interface KitchenState {
  /** Empty when logged out. */
  token: string;
  locale: Locale;
  board: Board | null;
  /** The service's clock. The tablet's may be wrong. */
  now: number;
  connection: 'connecting' | 'live' | 'lost';
  toasts: ToastMessage[];
  /** Each request to print is a new object. */
  printJob: { order: KitchenOrder } | null;
}

export interface Kitchen {
  name: string;
  store: StoreApi<KitchenState>;
  call: <C extends Call>(call: C, request: SentRequest<C>) => Promise<ReceivedReply<C>>;
  /** Starts a session, or with an empty token ends it. Nothing of the last one stays. */
  setToken: (token: string) => void;
  logIn: (password: string) => Promise<void>;
  setLocale: (locale: Locale) => void;
}

export function createKitchen(settings: { merchantId: string; name: string; apiBase: string }): Kitchen {
  // Not the widget's prefix: a hosted ordering page shares this origin, and may wipe its own keys.
  const keyOf = (name: string): string => `order-kitchen:${settings.merchantId}:${name}`;
  const blank = { board: null, now: 0, connection: 'connecting', printJob: null } as const;
  const store = createStore<KitchenState>(() => ({
    ...blank,
    token: readSaved(keyOf('token')),
    locale: (readSaved(keyOf('locale')) || navigator.language).startsWith('zh') ? 'zh-CN' : 'en',
    toasts: [],
  }));

  function setToken(token: string): void {
    save(keyOf('token'), token);
    store.setState({ ...blank, token });
  }

  return {
    name: settings.name,
    store,
    setToken,
    async logIn(password) {
      const request = { password, deviceKey: readSaved(keyOf('device')) };
      const { token, deviceKey } = await sendCall({ ...settings, token: '' }, kitchenLogin, request);
      save(keyOf('device'), deviceKey);
      setToken(token);
    },
    setLocale(locale) {
      save(keyOf('locale'), locale);
      store.setState({ locale });
    },
    async call(call, request) {
      const { token } = store.getState();
      try {
        return await sendCall({ ...settings, token }, call, request);
      } catch (error) {
        if (codeOf(error) === CODE.loginRequired && token === store.getState().token) {
          setToken('');
          store.setState({ connection: 'lost' });
        }
        throw error;
      }
    },
  };
}

export const KitchenContext = createContext<Kitchen | null>(null);

export function useKitchen(): Kitchen {
  const kitchen = useContext(KitchenContext);
  if (!kitchen) throw new Error('There is no kitchen above this component.');
  return kitchen;
}

export function useKitchenState<Value>(select: (state: KitchenState) => Value): Value {
  return useStore(useKitchen().store, select);
}
