import { addMerchantPv, MAX_SOURCE_LENGTH } from '../../../wire/site/visits';
import type { Client } from '../client/client';

export async function sendVisit(client: Client, source: string): Promise<void> {
  const request = { source: source.slice(0, MAX_SOURCE_LENGTH), domainName: client.identity.domainName };
  await client.call(addMerchantPv, request, { quiet: true });
}
