import { useId, useState, type ReactNode } from 'react';
import { addLine, linePriceCents, MAX_QUANTITY, MAX_REMARKS_LENGTH, replaceLine } from '../../../domain/menu/cart';
import { optionsText } from '../../../domain/menu/choice-text';
import { dishKey } from '../../../domain/menu/menu';
import { firstUnmetGroup } from '../../../domain/menu/options';
import { formatCents } from '../../../domain/pricing/money';
import { Button } from '../../../ui/controls/button';
import { TextArea } from '../../../ui/controls/field';
import { Picture } from '../../../ui/display/picture';
import { Dialog } from '../../../ui/feedback/dialog';
import { Notice } from '../../../ui/feedback/notice';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { fetchOptionGroups } from '../../api/catalog/dish-options';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import { DishTags } from '../../blocks/order/dish-tags';
import { QuantityStepper } from '../../blocks/order/quantity-stepper';
import { ServingTerms } from '../../blocks/order/served-hours';
import { usePriceText } from '../../blocks/order/use-price-text';
import { useName } from '../../i18n/use-name';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { changeCart } from '../../state/cart/cart';
import { useStorefront } from '../../state/context';
import { chooseFulfilment } from '../../state/fulfilment/choose-fulfilment';
import { useMerchant } from '../../state/menu/merchant-store';
import type { DialogProps } from '../../state/shell/dialog-store';
import { choosingOf } from './choosing';
import { OptionGroupField } from './option-group';
import { ServingNotice } from './serving-notice';
import { useLineDraft } from './use-line-draft';
import { useServingTime } from './use-serving-time';
import dishText from '../../i18n/en/dish.json';
import menuText from '../../i18n/en/menu.json';
import shellText from '../../i18n/en/shell.json';
import styles from './dish-dialog.module.css';

const text = { ...dishText, ...menuText, ...shellText };

export function DishDialog({
  dish,
  editKey,
  titleAction,
  onClose,
}: DialogProps<'dish'> & { titleAction?: ReactNode }): ReactNode {
  const storefront = useStorefront();
  const t = useText(text);
  const nameOf = useName();
  const merchant = useMerchant();
  const id = useId();
  const { draft, setDraft, editedKey } = useLineDraft(dish, editKey);
  const [refusal, setRefusal] = useState<{ groupId: string }>();
  const isPlain = dish.hasOptions === false;
  const query = useQuery(dishKey(dish), async (client) =>
    isPlain ? [] : fetchOptionGroups(client, dish, merchant.id),
  );
  const groups = isPlain ? [] : query.data;
  const { choices, offered, dropped, line, draftWith } = choosingOf(dish, draft, groups);
  const priceText = usePriceText();
  const { locale } = useStorefrontIntl();
  const serving = useServingTime(dish);
  const { isServed, instead, insteadText: time } = serving;

  function submit(): void {
    const unmet = firstUnmetGroup(choices, groups ?? []);
    if (unmet) return setRefusal({ groupId: unmet.id });
    changeCart(storefront, (cart) => (editedKey ? replaceLine(cart, editedKey, line) : addLine(cart, line)));
    if (instead) chooseFulfilment(storefront, instead.orderType, instead.when);
    onClose();
  }

  const footer = (
    <>
      <QuantityStepper
        name={nameOf(dish)}
        value={draft.count}
        min={1}
        max={MAX_QUANTITY}
        onChange={(count) => setDraft({ ...draft, count })}
      />
      <Button disabled={!groups || dish.soldOut || !(isServed || instead)} className={styles.submit} onClick={submit}>
        <span>
          {t(dish.soldOut ? 'menu.soldOut' : instead ? 'dish.addFor' : editedKey ? 'dish.update' : 'dish.add', {
            time,
          })}
        </span>{' '}
        <span aria-live="polite">{formatCents(linePriceCents(line))}</span>
      </Button>
    </>
  );
  const hero = dish.pictureUrl && <Picture src={dish.pictureUrl} seed={dish.name} eager className={styles.hero} />;

  return (
    <Dialog
      title={nameOf(dish)}
      titleAction={titleAction}
      hero={hero}
      footer={footer}
      closeLabel={t('shell.close')}
      onClose={onClose}
    >
      <div className={styles.body}>
        <div className={styles.about}>
          <b>{priceText(dish)}</b>
          <DishTags tags={dish.tags} />
          {dish.description && <p>{dish.description}</p>}
        </div>
        {editKey && !editedKey && <Notice tone="warning">{t('dish.lineGone')}</Notice>}
        <ServingTerms dish={dish} />
        {!dish.soldOut && <ServingNotice dish={dish} serving={serving} />}
        {dropped.length > 0 && (
          <Notice tone="warning">{t('dish.optionGone', { option: optionsText({ options: dropped }, locale) })}</Notice>
        )}
        <QueryView query={{ ...query, data: groups }} skeleton={<Skeleton height={160} />}>
          {() =>
            offered.map((group) => (
              <OptionGroupField
                key={group.id}
                name={id + group.id}
                group={group}
                choices={choices}
                priced={line.options}
                dishCents={dish.priceCents}
                refusal={refusal?.groupId === group.id ? refusal : undefined}
                onChange={(options) => setDraft(draftWith(options))}
              />
            ))
          }
        </QueryView>
        {merchant.remarks && (
          <TextArea
            label={merchant.remarks.label || t('dish.remarks')}
            placeholder={t('dish.remarksHint')}
            rows={2}
            maxLength={MAX_REMARKS_LENGTH}
            value={draft.remarks}
            onChange={(event) => setDraft({ ...draft, remarks: event.target.value })}
          />
        )}
      </div>
    </Dialog>
  );
}
