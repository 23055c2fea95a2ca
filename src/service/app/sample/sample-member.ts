import type { Context } from '../../context';
import { seedSampleHistory } from './sample-history';
import type { Restaurant } from '../../modules/catalog/restaurant';
import { seedSampleRewards } from './sample-rewards';
import { createAccount, findAccount, updateAccount, type Account } from '../../modules/customers/accounts/customers';
import { endAllLogins } from '../../modules/customers/accounts/logins';

const MEMBER = {
  id: 'sample-member',
  email: 'member@juniper.example',
  phone: '2125550142',
  nickname: 'Sam Sample',
  avatar: 0,
  // Of juniper123, which the sample's web site shows. Hashing it here would slow every first start.
  passwordHash: 'scrypt$16384$8$5$sample$4aFQLsc365yQQ2E0zZp_NLyui6FXp7skGPJ9oNhT_fM',
};

/** Each gives the new member some history, in the transaction that makes them. */
const HISTORY: ((context: Context, restaurant: Restaurant, member: Account) => void)[] = [
  seedSampleRewards,
  seedSampleHistory,
];

/** The password is public, so the account is shut if a real restaurant takes over the sample's id and data. */
export function keepSampleMember(context: Context): void {
  const { database, restaurants } = context;
  const member = findAccount(database, MEMBER.id);
  const sample = restaurants.all().find(({ isSample }) => isSample);
  if (!member && sample) {
    database.transaction(() => {
      const created = createAccount(context, { ...MEMBER, merchantId: sample.id });
      for (const seed of HISTORY) seed(context, sample, created);
    });
  } else if (member?.passwordHash && restaurants.byId(member.merchantId)?.isSample === false) {
    endAllLogins(context, member.id);
    updateAccount(database, member.id, { password_hash: '', email: null, phone: null, google_id: null });
  }
}
