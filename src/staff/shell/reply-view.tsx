import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/button';
import { Notice } from '../../ui/feedback/notice';
import { Skeleton } from '../../ui/feedback/skeleton';
import type { Call, ReceivedReply, SentRequest } from '../../wire/call';
import { useKitchen } from '../kitchen/kitchen';
import { errorText, useText } from './text';

interface ReplyViewProps<C extends Call> {
  call: C;
  request: SentRequest<C>;
  /** A new value reads again, while the last reply stays in view. */
  version?: string | number;
  children: (reply: ReceivedReply<C>) => ReactNode;
}

type Outcome<Reply> = { key: string; reply: Reply } | { key: string; error: unknown };

/** Makes a read, and shows a placeholder, an error with Retry, or the reply. */
export function ReplyView<C extends Call>({ call, request, version, children }: ReplyViewProps<C>): ReactNode {
  const kitchen = useKitchen();
  const t = useText();
  const key = JSON.stringify(request);
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<ReceivedReply<C>> | null>(null);

  useEffect(() => {
    let isCurrent = true;
    kitchen.call(call, JSON.parse(key) as SentRequest<C>).then(
      (reply) => isCurrent && setOutcome({ key, reply }),
      (error: unknown) => isCurrent && setOutcome({ key, error }),
    );
    return () => void (isCurrent = false);
  }, [kitchen, call, key, version, attempt]);

  if (outcome?.key !== key) return <Skeleton height={240} />;
  if ('reply' in outcome) return children(outcome.reply);
  const retry = (
    <Button variant="secondary" onClick={() => setAttempt(attempt + 1)}>
      {t('retry')}
    </Button>
  );
  return (
    <Notice tone="error" action={retry}>
      {errorText(t, outcome.error)}
    </Notice>
  );
}
