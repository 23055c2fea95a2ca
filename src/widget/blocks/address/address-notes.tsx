import type { ReactNode } from 'react';
import { MAX_ADDRESS_NOTE_LENGTH } from '../../../domain/places/address';
import { TextField } from '../../../ui/controls/field';
import { Columns } from '../../../ui/display/layout';
import type { Form } from '../../../ui/controls/use-form';
import deliveryText from '../../i18n/en/delivery.json';
import { useText } from '../../i18n/use-text';

/** How a driver gets from the street to the door. */
export function AddressNotes({ form }: { form: Form<{ floor: string; accessCode: string }> }): ReactNode {
  const t = useText(deliveryText);
  const shared = { placeholder: t('delivery.optional'), maxLength: MAX_ADDRESS_NOTE_LENGTH };
  return (
    <Columns>
      <TextField {...form.field('floor')} {...shared} label={t('delivery.floor')} autoComplete="address-line2" />
      <TextField {...form.field('accessCode')} {...shared} label={t('delivery.accessCode')} autoComplete="off" />
    </Columns>
  );
}
