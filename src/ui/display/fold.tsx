import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Stack } from './layout';
import styles from './fold.module.css';

interface FoldProps {
  title: string;
  /** Under the title while it is closed: what is inside, or what could be. */
  summary?: string;
  /** It opens whenever this turns true, and stays open afterwards. */
  isWanted?: boolean;
  /** It cannot be closed, as while a field inside needs mending. */
  isHeld?: boolean;
  children: ReactNode;
}

/** An optional part of a form, out of the way until it is needed. */
export function Fold({ title, summary, isWanted = false, isHeld = false, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(isWanted);
  const [wasWanted, setWasWanted] = useState(isWanted);
  if (isWanted !== wasWanted) setWasWanted(isWanted);
  if (!isOpen && (isHeld || (isWanted && !wasWanted))) setOpen(true);

  return (
    <details open={isOpen} className={styles.fold} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary onClick={(event) => isHeld && event.preventDefault()}>
        <div>
          <h3>{title}</h3>
          {!isOpen && summary && <p>{summary}</p>}
        </div>
        <ChevronDown />
      </summary>
      <Stack>{children}</Stack>
    </details>
  );
}
