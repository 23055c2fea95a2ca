export const USAGE_PATH = '/usageLog';

export const USAGE_TYPES = {
  visit: 1,
  register: 2,
  payTime: 3,
  checkoutTime: 4,
  cartTime: 5,
  quickClose: 6,
  pageView: 101,
  cartNotPaid: 102,
  cardNotPaid: 103,
  paid: 104,
} as const;
