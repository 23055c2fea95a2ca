import type { Migration } from '../migration';

export const kitchenDevices: Migration = {
  number: 21,
  sql: `
    CREATE TABLE kitchen_devices (
      -- A digest of the device's key and the restaurant. A new password leaves it as it is.
      digest TEXT PRIMARY KEY
    ) STRICT, WITHOUT ROWID;
  `,
};
