import type { JWTVerifyGetKey } from 'jose';
import type { Context } from '../../context';
import type { GoogleVerifier } from '../../modules/customers/accounts/google';

const GOOGLE_KEYS_URL = 'https://www.googleapis.com/oauth2/v3/certs';

export function googleVerifier(env: Context['env'], now: () => number): GoogleVerifier {
  // The key set caches the keys.
  let keys: JWTVerifyGetKey | undefined;
  return async (idToken, clientId) => {
    const { createRemoteJWKSet, jwtVerify } = await import('jose');
    keys ??= createRemoteJWKSet(new URL(env.GOOGLE_KEYS_URL || GOOGLE_KEYS_URL));
    const { payload } = await jwtVerify(idToken, keys, {
      algorithms: ['RS256'],
      issuer: ['https://accounts.google.com', 'accounts.google.com'],
      audience: clientId,
      requiredClaims: ['sub', 'exp'],
      currentDate: new Date(now()),
      clockTolerance: 60,
    });
    return payload;
  };
}
