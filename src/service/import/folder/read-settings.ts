import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../menu-file/report';
import { DOMAIN, EMAIL, matching, MINUTES, TIME_ZONE, WEB_ADDRESS, YES_NO } from './formats';
import { collectPictures, type Pictures } from './pictures';
import { readCharges } from './read-charges';
import { readContent } from './read-content';
import { readDelivery, readPosition } from './read-delivery';
import { readOffers } from './read-offers';
import { readOrderTypes } from './read-schedule';
import type { Restaurant } from '../../modules/catalog/restaurant';
import { SAMPLE_FOLDER, SAMPLE_KITCHEN_PASSWORD } from './sample';
import { readRequiredSecret, readSecret, type Environment } from './secrets';
import type { Field } from './yaml-field';

export type Settings = Omit<Restaurant, 'menu' | 'addresses'>;

const ID = matching(/^[a-z0-9][a-z0-9_-]{0,39}$/i, 'up to 40 letters, digits or dashes, like juniper');
const CALLING_CODE = matching(/^\+?[1-9]\d{0,2}$/, 'calling codes, like +1');

function readKitchen(
  field: Field,
  env: Environment,
  isSample: boolean,
): Pick<Settings, 'kitchenPassword' | 'unacceptedAlertMinutes' | 'webhook'> {
  const [password, webhook] = [field.get('password variable'), field.get('webhook')];
  const whenUnset = (message: string): void =>
    isSample ? undefined : password.warn(`${message} The kitchen page is off.`);
  return {
    kitchenPassword: readSecret(password, env, whenUnset) || (isSample ? SAMPLE_KITCHEN_PASSWORD : ''),
    unacceptedAlertMinutes: field.get('mail me after').as(MINUTES, 10),
    webhook: webhook.isSet
      ? {
          url: webhook.get('url').required().as(WEB_ADDRESS, ''),
          secret: readRequiredSecret(webhook.get('secret variable'), env),
        }
      : null,
  };
}

/** Settings that are each valid, but together leave customers unable to order. */
function checkTogether(
  root: Field,
  { orderTypes, position, payment, isSample, addressesFile, geocoderUrl }: Settings,
): void {
  const { pickup, delivery } = orderTypes;
  if (delivery.isOffered && !position) root.get('delivery').fail('Delivery needs the restaurant\'s "position".');
  if (delivery.isOffered && !addressesFile && !geocoderUrl) {
    root
      .get('delivery')
      .warn('With no addresses.csv and no "geocoder", the page needs a google-maps-key for addresses.');
  }
  if (pickup.isOffered && !payment.card && !payment.inStore) {
    root.get('payment').warn('Pickup has no way to pay. Set "in store: yes", or add "stripe".');
  }
  if (delivery.isOffered && !payment.card && !payment.cash) {
    root.get('payment').warn('Delivery has no way to pay. Set "cash on delivery: yes", or add "stripe".');
  }
  if (payment.card?.gateway === 'test' && !isSample)
    root.get('payment').warn('Test cards are accepted, and no money moves.');
}

export function readSettings(
  root: Field,
  folder: string,
  env: Environment,
  report: Report,
): { settings: Settings; pictures: Pictures } {
  const id = root.get('id').required().as(ID, '');
  const timeZone = root.get('time zone').required().as(TIME_ZONE, 'UTC');
  const isSample = existsSync(SAMPLE_FOLDER) && realpathSync(folder) === realpathSync(SAMPLE_FOLDER);
  const pictures = collectPictures(folder, id, report);
  const orderTypes = readOrderTypes(root, timeZone);
  const [accounts, addressesFile] = [root.get('accounts'), join(folder, 'addresses.csv')];
  const countries = accounts.get('sms countries');
  const settings: Settings = {
    id,
    folder,
    isSample,
    name: root.get('name').required().text(),
    domains: [
      ...new Set(
        root
          .get('domains')
          .words()
          .flatMap((domain) => domain.as(DOMAIN, null) ?? []),
      ),
    ],
    timeZone,
    address: root.get('address').text(),
    phone: root.get('phone').text(),
    email: root.get('email').as(EMAIL, ''),
    position: readPosition(root.get('position')),
    pictureFiles: pictures.files,
    ...readContent(root, pictures),
    orderTypes,
    delivery: readDelivery(root.get('delivery'), orderTypes.delivery.isOffered),
    geocoderUrl: root.get('geocoder').as(WEB_ADDRESS, ''),
    addressesFile: existsSync(addressesFile) ? addressesFile : null,
    ...readCharges(root, env),
    ...readOffers(root, timeZone),
    asksCaptcha: accounts.get('captcha').as(YES_NO, false),
    googleClientId: accounts.get('google client id').text(),
    smsCountryCodes: countries.isSet
      ? countries.words().map((code) => code.as(CALLING_CODE, '').replace('+', ''))
      : ['1'],
    ...readKitchen(root.get('kitchen'), env, isSample),
  };
  if (report.problems.length === 0) checkTogether(root, settings);
  return { settings, pictures };
}
