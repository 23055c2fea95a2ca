/** For the operator. It takes ids and counts, never a customer's details. */
export interface Log {
  info: (message: string) => void;
  error: (message: string, cause?: unknown) => void;
}

/** Libraries quote their input in errors, so anything like an email address, a phone or a card number is masked. */
function masked(text: string): string {
  return text.replace(/[^\s@]{1,64}@[^\s@]+/g, '[email]').replace(/\+?\d(?:[ ()-]{0,2}\d){6,}/g, '[number]');
}

function describe(cause: unknown): string {
  if (!(cause instanceof Error)) return typeof cause === 'string' ? masked(cause) : typeof cause;
  const frames = (cause.stack ?? '').split('\n').filter((line) => /^ {4}at /.test(line));
  // A JSON syntax error quotes the text around the fault.
  const message = cause instanceof SyntaxError ? '' : masked(cause.message.slice(0, 500));
  return [`${cause.name}: ${message}`, ...frames.slice(0, 5)].join('\n');
}

export function createLog(write: (line: string) => void, now: () => number): Log {
  const line = (text: string): void => write(`${new Date(now()).toISOString()} ${text}`);
  return {
    info: line,
    error: (message, cause) => line(`error: ${message}${cause === undefined ? '' : `: ${describe(cause)}`}`),
  };
}
