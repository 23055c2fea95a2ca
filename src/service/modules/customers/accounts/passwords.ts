import { scrypt } from 'node:crypto';
import { randomToken } from '../../../platform/random-id';
import { isSameSecret } from '../../../platform/secrets';

/** OWASP's scrypt setting for 16 MiB. Each hash records its own, so the cost can be raised later. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

function derive(password: string, salt: string, cost: typeof COST): Promise<string> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accent.
    scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64url')),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomToken();
  return ['scrypt', COST.N, COST.r, COST.p, salt, await derive(password, salt, COST)].join('$');
}

export async function matchesHash(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split('$');
  if (!salt || !key) return false;
  return isSameSecret(await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) }), key);
}
