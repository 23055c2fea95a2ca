import type { Client } from '../../api/client/client';
import { useStorefront } from '../../state/context';
import { useErrorToast } from './use-error-text';

/** Runs a write from a list, says so if it fails, and reloads the list either way. */
export function useChange(reload: () => void): (write: (client: Client) => Promise<unknown>) => void {
  const { client } = useStorefront();
  const showError = useErrorToast();
  return (write) => void write(client).catch(showError).then(reload);
}
