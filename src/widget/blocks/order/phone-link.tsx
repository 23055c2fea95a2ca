import type { ReactNode } from 'react';

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return phone && <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone}</a>;
}
