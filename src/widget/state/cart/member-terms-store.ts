import type { FirstOrderOffer, PointsTerms } from '../../../domain/pricing/offers';
import { useStore } from '../context';
import { defineStore } from '../define-store';
import { sessionStore } from '../session/session-store';

/** What the service says that a logged-in customer may use. */
export interface MemberTerms {
  /** The login that these were fetched for. They count for no other. */
  token: string;
  firstOrder: FirstOrderOffer | null;
  points: PointsTerms | null;
  giftBalanceCents: number;
  /** The latest fetch got no answer, so some of these may be missing. */
  hasFailed: boolean;
}

export const NO_TERMS: MemberTerms = {
  token: '',
  firstOrder: null,
  points: null,
  giftBalanceCents: 0,
  hasFailed: false,
};

export const memberTermsStore = defineStore(NO_TERMS);

/** Null while this login's terms are on their way. */
export function termsFor(token: string, terms: MemberTerms): MemberTerms | null {
  if (!token) return NO_TERMS;
  return terms.token === token ? terms : null;
}

export function useMemberTerms(): MemberTerms | null {
  const token = useStore(sessionStore, (state) => state.token);
  return useStore(memberTermsStore, (terms) => termsFor(token, terms));
}
