import { SAMPLE_KITCHEN_PASSWORD } from '../../modules/catalog/document/compile-secrets';
import type { Restaurant } from '../../modules/catalog/restaurant';

/** For the terminal at start. The only password that it ever shows is the sample's, which is public. */
export function kitchenNotice({ id, isSample, kitchenPassword }: Restaurant, url: string): string {
  if (!kitchenPassword) return 'Kitchen: off, as it has no password';
  const isPublic = isSample && kitchenPassword === SAMPLE_KITCHEN_PASSWORD;
  return `Kitchen: ${url}/kitchen/${id}${isPublic ? ` (password ${kitchenPassword})` : ''}`;
}
