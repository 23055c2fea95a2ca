import { useEffect, useState } from 'react';
import { useForm, type Form, type Validators } from '../../../ui/controls/use-form';
import { useStorefront } from '../../state/context';
import { keepUnfinished, unfinishedStore, type FormHome } from '../../state/shell/unfinished-store';

import * as v from 'valibot';

/** `useState` that survives a reload, for as long as its dialog or screen stays open. Never for a secret. */
export function useUnfinished<Value>(
  home: FormHome,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: () => NoInfer<Value>,
): [Value, (value: Value) => void] {
  const storefront = useStorefront();
  const [value, setValue] = useState(() => {
    const kept = v.safeParse(schema, unfinishedStore(storefront).getState()[home]?.values[name]);
    return kept.success ? kept.output : initial();
  });
  // A form that Back had set aside is open again, and ends as any other does.
  useEffect(() => {
    const kept = unfinishedStore(storefront).getState()[home]?.values[name];
    if (kept !== undefined) keepUnfinished(storefront, home, name, kept);
  }, [storefront, home, name]);

  function change(next: Value): void {
    setValue(next);
    keepUnfinished(storefront, home, name, next);
  }
  return [value, change];
}

/** The same for `useForm`, whose values are all text. */
export function useUnfinishedForm<Values extends Record<keyof Values, string>>(
  home: FormHome,
  name: string,
  initial: Values,
  validators?: Validators<Values>,
): Form<Values> {
  const storefront = useStorefront();
  const [first] = useUnfinished(home, name, v.record(v.string(), v.string()), () => ({}));
  const form = useForm<Values>({ ...initial, ...first }, validators);
  const [untouched] = useState(form.values);
  const { values } = form;
  useEffect(() => {
    if (values !== untouched) keepUnfinished(storefront, home, name, values);
  }, [storefront, home, name, values, untouched]);
  return form;
}
