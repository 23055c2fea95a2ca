import type { ReactNode } from 'react';
import { Skeleton } from '../../../ui/feedback/skeleton';
import type { CardEntryProps } from '../../blocks/payment/card-entry';
import { onDemand } from '../../blocks/async/on-demand';
import { TypedCardEntry } from '../../blocks/payment/typed-card-entry';
import { useStore } from '../../state/context';
import { sessionStore } from '../../state/session/session-store';
import { ByProcessor, StripeEntry } from './by-processor';

const SavedCardEntry = onDemand(
  async () => (await import('../../features/cards/saved-card-entry')).SavedCardEntry,
  <Skeleton height={160} />,
);

/** Takes the card for an order, at checkout and when paying again. A guest never downloads the saved cards. */
export function CardEntry(props: CardEntryProps): ReactNode {
  const token = useStore(sessionStore, (state) => state.token);
  return (
    <ByProcessor
      stripe={
        token ? (
          <SavedCardEntry key={token} OtherCard={StripeEntry} Chosen={StripeEntry} {...props} />
        ) : (
          <StripeEntry {...props} />
        )
      }
      ours={
        token ? <SavedCardEntry key={token} OtherCard={TypedCardEntry} {...props} /> : <TypedCardEntry {...props} />
      }
    />
  );
}
