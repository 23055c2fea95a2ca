import { X } from 'lucide-react';
import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { classNames } from '../class-names';
import { Extras } from './dialog-extras';
import styles from './dialog.module.css';
import { IconButton } from '../controls/icon-button';
import { showModal } from './show-modal';

export interface DialogProps {
  title: ReactNode;
  closeLabel: string;
  /** Called on Escape, the backdrop and the close button. Unmount the dialog to close it. */
  onClose: () => void;
  /** A picture above the title, which scrolls away with the body. */
  hero?: ReactNode;
  /** Sits beside the title. */
  titleAction?: ReactNode;
  /** Stays in view below the body. */
  footer?: ReactNode;
  /** `small` is a prompt, and stays centred on phones too. */
  size?: 'small' | 'medium' | 'large';
  className?: string;
  children?: ReactNode;
}

/** A modal dialog, open while mounted. The focus starts on the title, or on a child marked `data-autofocus`. */
export function Dialog({ title, hero, footer, onClose, children, ...props }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const dismiss = useEffectEvent(() => onClose());
  useLayoutEffect(() => (dialog.current ? showModal(dialog.current, () => dismiss()) : undefined), []);

  return (
    <dialog ref={dialog} aria-labelledby={titleId} className={styles.dialog}>
      <div
        part="dialog"
        data-size={props.size}
        className={classNames(styles.panel, !!hero && styles.withHero, props.className)}
      >
        <IconButton label={props.closeLabel} className={styles.close} onClick={() => onClose()}>
          <X />
        </IconButton>
        <div className={styles.scroller}>
          {hero && <div className={styles.hero}>{hero}</div>}
          <div className={styles.header}>
            <h2 id={titleId} tabIndex={-1}>
              {title}
            </h2>
            {props.titleAction}
          </div>
          <div className={styles.body}>{children}</div>
        </div>
        {footer && <div className={styles.footer}>{footer}</div>}
      </div>
      <Extras />
    </dialog>
  );
}
