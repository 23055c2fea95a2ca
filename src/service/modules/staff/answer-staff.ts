import type { Call } from '../../../wire/call';
import { answer, type Route } from '../../platform/http/answer';
import { requireSession } from './sessions';

/** Like `answer`, for a call that needs this restaurant's kitchen token. */
export function answerStaff<C extends Call>(call: C, handle: Parameters<typeof answer<C>>[1]): Route {
  return answer(call, async (request, context) => {
    await requireSession(context);
    return handle(request, context);
  });
}
