import type { ChangeEvent, ReactNode } from 'react';
import { CARD_BRANDS, detectBrand, groupCardNumber, normaliseCardNumber } from '../../../domain/customer/card';
import { MAX_NAME_LENGTH } from '../../../domain/order/order';
import { Select, TextField } from '../../../ui/controls/field';
import { Columns, Stack } from '../../../ui/display/layout';
import type { Form } from '../../../ui/controls/use-form';
import cardText from '../../i18n/en/card-form.json';
import { useText } from '../../i18n/use-text';
import type { CardValues } from './use-card-form';

/** Regroups the field in place, keeping the caret after the same digit. */
function regroup({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): string {
  const grouped = groupCardNumber(target.value);
  const before = normaliseCardNumber(target.value.slice(0, target.selectionStart ?? undefined));
  let caret = groupCardNumber(before).length;
  // Delete steps over a gap, which it would otherwise remove and get back for ever.
  if ((nativeEvent as InputEvent).inputType === 'deleteContentForward' && grouped[caret] === ' ') caret += 1;
  target.value = grouped;
  target.setSelectionRange(caret, caret);
  return grouped;
}

/** The fields of a card. `form` comes from `useCardForm`, with the same `hasCvv`. */
export function CardForm({ form, hasCvv }: { form: Form<CardValues>; hasCvv: boolean }): ReactNode {
  const t = useText(cardText);

  function changeNumber(event: ChangeEvent<HTMLInputElement>): void {
    const number = regroup(event);
    const brand = detectBrand(number);
    // A type chosen by hand stays until the number says something new.
    form.setValues(brand === detectBrand(form.values.number) ? { number } : { number, brand: brand ?? '' });
  }

  return (
    <Stack>
      <TextField
        {...form.field('number')}
        onChange={changeNumber}
        label={t('cardForm.number')}
        autoComplete="cc-number"
        inputMode="numeric"
      />
      <Columns style={{ gridTemplateColumns: hasCvv ? '1fr 1fr' : undefined }}>
        <TextField
          {...form.field('expiry')}
          label={t('cardForm.expiry')}
          placeholder="MMYY"
          autoComplete="cc-exp"
          inputMode="numeric"
        />
        {hasCvv && (
          <TextField {...form.field('cvv')} label={t('cardForm.cvv')} autoComplete="cc-csc" inputMode="numeric" />
        )}
      </Columns>
      <TextField
        {...form.field('holder')}
        label={t('cardForm.holder')}
        autoComplete="cc-name"
        maxLength={MAX_NAME_LENGTH}
        spellCheck={false}
      />
      <Columns>
        <Select {...form.field('brand')} label={t('cardForm.type')} autoComplete="cc-type">
          <option value="">{t('cardForm.choose')}</option>
          {CARD_BRANDS.map((brand) => (
            <option key={brand} value={brand}>
              {t(`cardForm.brand.${brand}`)}
            </option>
          ))}
        </Select>
        <TextField {...form.field('zip')} label={t('cardForm.zip')} autoComplete="billing postal-code" maxLength={20} />
      </Columns>
    </Stack>
  );
}
