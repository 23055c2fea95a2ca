import type { Hono } from 'hono';
import type { Context } from '../context';
import type { Route } from '../platform/http/answer';
import { mountKitchen } from '../modules/staff/routes/kitchen';
import { mountStripeWebhook } from '../modules/ordering/routes/processor-webhook';
import { accountRoutes } from '../modules/customers/routes/account';
import { authRoutes } from '../modules/customers/routes/auth';
import { captchaRoute, mountCaptchaPictures } from '../modules/customers/routes/captcha';
import { deliveryRoutes } from '../modules/fulfilment/routes/delivery';
import { favoriteRoutes } from '../modules/customers/routes/favorites';
import { mountGeocoder } from '../modules/fulfilment/routes/geocoder';
import { mountHealth } from './health';
import { menuRoutes } from '../modules/catalog/routes/menu';
import { merchantRoutes } from '../modules/site/routes/merchant';
import { offerRoutes } from '../modules/loyalty/routes/offers';
import { orderHistoryRoutes } from '../modules/ordering/routes/order-history';
import { orderRoutes } from '../modules/ordering/routes/orders';
import { rewardRoutes } from '../modules/loyalty/routes/rewards';
import { savedAddressRoutes } from '../modules/customers/routes/saved-addresses';
import { savedCardRoutes } from '../modules/customers/routes/saved-cards';
import { scheduleRoutes } from '../modules/ordering/routes/schedule';
import { mountSite } from '../modules/site/routes/site';
import { mountUsage } from '../modules/site/routes/usage';

/** The widget's calls, under /api. */
export const CALL_ROUTES: Route[] = [
  ...merchantRoutes,
  ...menuRoutes,
  ...authRoutes,
  captchaRoute,
  ...accountRoutes,
  ...deliveryRoutes,
  ...orderRoutes,
  ...offerRoutes,
  ...rewardRoutes,
  ...orderHistoryRoutes,
  ...savedCardRoutes,
  ...savedAddressRoutes,
  ...favoriteRoutes,
  ...scheduleRoutes,
];

/** Pages, files and hooks, which use Hono directly. */
export const OTHER_ROUTES: ((app: Hono, context: Context) => void)[] = [
  mountHealth,
  mountCaptchaPictures,
  mountGeocoder,
  mountUsage,
  mountKitchen,
  mountStripeWebhook,
  // Last, because it takes any path that is left.
  mountSite,
];
