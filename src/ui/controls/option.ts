import type { ReactNode } from 'react';

export interface Option<Value extends string> {
  value: Value;
  label: ReactNode;
  /** A second, quieter line. */
  hint?: ReactNode;
  icon?: ReactNode;
  disabled?: boolean;
}

/** What every pick-one control takes. */
export interface PickOneProps<Value extends string, Item = Option<Value>> {
  /** Names the group for screen readers. */
  label: string;
  options: readonly Item[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  className?: string;
}
