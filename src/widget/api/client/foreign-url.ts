import type { Client } from './client';
import { webUrl } from './first-requests';

/** A link or picture that the service sent: http or https only, relative to `api-base`. Empty otherwise. */
export function foreignUrl(client: Client, text: string): string {
  return (text && webUrl(text, `${client.identity.apiBase}/`)) || '';
}
