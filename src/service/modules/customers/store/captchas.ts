import type { Database } from '../../../platform/database/database';
import { randomToken } from '../../../platform/random-id';

interface Tables {
  captchaKey: { id: number; secret: string };
  usedCaptchas: { digest: string; expiresAt: number };
}

/** Made on first use. */
export async function captchaSecret(database: Database): Promise<string> {
  const tables = database.kysely<Tables>();
  const saved = await tables.selectFrom('captchaKey').select('secret').executeTakeFirst();
  if (saved) return saved.secret;
  await tables
    .insertInto('captchaKey')
    .values({ id: 1, secret: randomToken() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return captchaSecret(database);
}

/** False when it had been used before. */
export async function markCaptchaUsed(database: Database, digest: string, expiresAt: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .kysely<Tables>()
    .insertInto('usedCaptchas')
    .values({ digest, expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

export async function deleteExpiredCaptchas(database: Database, now: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('usedCaptchas').where('expiresAt', '<=', now).execute();
}
