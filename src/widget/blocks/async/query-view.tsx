import type { ReactNode } from 'react';
import { RetryNotice } from './retry-notice';
import { ScreenSkeleton } from './screen-skeleton';
import { useErrorText } from './use-error-text';
import type { Query } from './use-query';

interface QueryViewProps<Data> {
  query: Query<Data>;
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's three states: a skeleton, an error with Retry, or its data. */
export function QueryView<Data>({ query, skeleton, children }: QueryViewProps<Data>): ReactNode {
  const errorText = useErrorText();
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <RetryNotice onRetry={query.reload}>{errorText(query.error)}</RetryNotice>;
  return skeleton ?? <ScreenSkeleton />;
}
