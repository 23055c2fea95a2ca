import { Smartphone, X } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { useRef, useState, type ReactNode } from 'react';
import type { Promotion } from '../../../domain/merchant';
import { IconButton } from '../../../ui/controls/icon-button';
import promoText from '../../i18n/en/promo.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import styles from './promotion.module.css';

/** A longer address gives a code too dense to scan, and in the end one that cannot be drawn. */
const MAX_CODE_LENGTH = 1000;

/** It comes unasked, so it is not modal and takes no focus. A store's code takes the picture's place. */
export function PromotionCard({ promotion, onClose }: { promotion: Promotion; onClose: () => void }): ReactNode {
  const t = useText(promoText);
  const shell = useText(shellText);
  const card = useRef<HTMLElement>(null);
  const isFirstTap = useRef(false);
  const [shownId, setShownId] = useState('');
  const [hasPicture, setHasPicture] = useState(promotion.pictureUrl !== '');
  const stores = [
    { id: 'promo.appStore', url: promotion.appStoreUrl } as const,
    { id: 'promo.googlePlay', url: promotion.googlePlayUrl } as const,
  ].filter(({ url }) => url);
  const shown = stores.find(({ id, url }) => id === shownId && url.length <= MAX_CODE_LENGTH);

  function close(): void {
    card.current?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <div role="presentation" className={styles.layer} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <section ref={card} role="dialog" aria-label={t('promo.title')} className={styles.card}>
        <div className={styles.stage}>
          {shown ? (
            <QRCodeSVG value={shown.url} marginSize={4} title={t('promo.code', { store: t(shown.id) })} />
          ) : hasPicture ? (
            <img src={promotion.pictureUrl} alt="" onError={() => setHasPicture(false)} />
          ) : (
            <Smartphone size={64} strokeWidth={1.25} />
          )}
        </div>
        <IconButton label={shell('shell.close')} className={styles.close} onClick={close}>
          <X />
        </IconButton>
        {stores.length > 0 && (
          <div className={styles.body}>
            <h2>{t('promo.title')}</h2>
            <p>{shown ? t('promo.scan', { store: t(shown.id) }) : t('promo.hint')}</p>
            {stores.map(({ id, url }) => (
              <a
                key={id}
                href={url}
                target="_blank"
                rel="noreferrer"
                data-shown={id === shownId || undefined}
                onFocus={() => setShownId(id)}
                onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setShownId(id)}
                onPointerDown={({ pointerType }) => (isFirstTap.current = pointerType !== 'mouse' && id !== shownId)}
                onClick={(event) => {
                  // A finger cannot hover, so its first tap shows the code and its second follows the link.
                  if (isFirstTap.current) event.preventDefault();
                  isFirstTap.current = false;
                  setShownId(id);
                }}
              >
                {t(id)}
              </a>
            ))}
          </div>
        )}
      </section>
    </div>
  );
}
