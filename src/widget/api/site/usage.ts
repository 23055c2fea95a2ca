import { USAGE_PATH, USAGE_TYPES } from '../../../wire/site/usage-types';

export type UsageKind = keyof typeof USAGE_TYPES;

interface Usage {
  merchantId: string;
  source: string;
  route: string;
  durationMs: number;
}

export function usageUrl(apiBase: string, kind: UsageKind, { durationMs, ...rest }: Usage): string {
  // The device's clock can be set back.
  const args = { type: USAGE_TYPES[kind], ...rest, duration: Math.max(0, durationMs), ts: Date.now() };
  return `${apiBase}${USAGE_PATH}?args=${encodeURIComponent(JSON.stringify(args))}`;
}
