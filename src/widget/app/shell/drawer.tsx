import { X } from 'lucide-react';
import { useDeferredValue, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { itemCount } from '../../../domain/menu/cart';
import { Button } from '../../../ui/controls/button';
import { IconButton } from '../../../ui/controls/icon-button';
import drawerText from '../../i18n/en/drawer.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { cartStore } from '../../state/cart/cart-store';
import { useStore, useStorefront } from '../../state/context';
import { drawerStore } from '../../state/shell/drawer-store';
import { routeStore } from '../../state/shell/route-store';
import { configStore } from '../../state/storefront';
import styles from './drawer.module.css';
import { holdFocus } from './hold-focus';

/**
 * A floating button, and the panel that it slides over the page. Both are manual popovers, which no ancestor's
 * overflow or transform can hold, and which unlike a modal dialog leave a bank's challenge usable.
 */
export function Drawer({ children }: { children: ReactNode }): ReactNode {
  const storefront = useStorefront();
  const t = useText(drawerText);
  const shell = useText(shellText);
  const { isOpen, isChallenged } = useStore(drawerStore, (state) => state);
  const count = useStore(cartStore, ({ lines }) => itemCount(lines));
  // Moving the element closes its popovers, and also renews its config.
  const config = useStore(configStore, (state) => state);
  const launcher = useRef<HTMLButtonElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  // The screens wait for the first opening, and for one render more, so that a dialog of theirs opens above the panel.
  const [wasOpened, setWasOpened] = useState(false);
  if (isOpen && !wasOpened) setWasOpened(true);
  const wasShown = useDeferredValue(wasOpened, false);

  useLayoutEffect(() => {
    if (isChallenged || !storefront.element.isConnected) return;
    launcher.current?.togglePopover?.(true);
    layer.current?.togglePopover?.(isOpen);
  }, [storefront, isOpen, isChallenged, config]);

  useLayoutEffect(() => {
    if (!isOpen || !layer.current) return undefined;
    const release = holdFocus(layer.current, launcher.current, () => {
      if (!drawerStore(storefront).getState().isChallenged) drawerStore(storefront).setState({ isOpen: false });
    });
    const stop = routeStore(storefront).subscribe(() => scroller.current?.scrollTo(0, 0));
    return () => {
      stop();
      release();
    };
  }, [storefront, isOpen]);

  const popover = isChallenged ? undefined : 'manual';
  return (
    <>
      <Button
        ref={launcher}
        part="launcher"
        popover={popover}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-label={count ? t('drawer.openWithCount', { count }) : undefined}
        className={styles.launcher}
        onClick={() => drawerStore(storefront).setState({ isOpen: true })}
      >
        {t('drawer.open')} {count > 0 && <b>{count}</b>}
      </Button>
      <div ref={layer} popover={popover} hidden={!isOpen} className={styles.layer}>
        <div
          role="dialog"
          aria-modal={!isChallenged}
          aria-label={t('drawer.open')}
          tabIndex={-1}
          part="drawer"
          className={styles.panel}
        >
          <div className={styles.bar}>
            {t('drawer.open')}
            <IconButton
              label={shell('shell.close')}
              onClick={() => drawerStore(storefront).setState({ isOpen: false })}
            >
              <X />
            </IconButton>
          </div>
          <div ref={scroller} className={styles.scroller}>
            <div>{wasShown && children}</div>
          </div>
        </div>
      </div>
    </>
  );
}
