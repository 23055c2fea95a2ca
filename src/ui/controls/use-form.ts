import { useRef, useState, type SyntheticEvent } from 'react';

type TextKey<Values> = { [Key in keyof Values]: Values[Key] extends string ? Key : never }[keyof Values] & string;
export type FormErrors<Values> = { [Key in keyof Values]?: string };
/** Each returns the message to show, or nothing for a good value. */
export type Validators<Values> = {
  [Key in keyof Values]?: (value: Values[Key], values: Values) => string | false | null | undefined;
};

export interface FieldBinding {
  name: string;
  value: string;
  error: string | undefined;
  ref: (control: HTMLElement | null) => void;
  onChange: (event: { target: { value: string } }) => void;
  onBlur: () => void;
}

export interface Form<Values> {
  values: Values;
  /** The messages on show. */
  errors: FormErrors<Values>;
  busy: boolean;
  /** Props for a TextField, TextArea or Select. `format` rewrites the text as it is typed. */
  field: (name: TextKey<Values>, format?: (text: string) => string) => FieldBinding;
  setValues: (changes: Partial<Values>) => void;
  /** Shows messages from elsewhere, such as the service, each until its field is edited. */
  setErrors: (errors: FormErrors<Values>) => void;
  /** Shows every message, focuses the first faulty field, and says whether all is well. */
  validate: () => boolean;
  /** Makes a submit handler that validates, and is busy until `send` settles. `send` handles its own failures. */
  submit: (send: (values: Values) => unknown) => (event?: SyntheticEvent) => void;
  reset: (values?: Values) => void;
}

export function useForm<Values extends object>(initial: Values, validators: Validators<Values> = {}): Form<Values> {
  type Name = keyof Values;
  const [values, replaceValues] = useState(initial);
  const [checked, setChecked] = useState<Name[]>([]);
  const [outside, setOutside] = useState<FormErrors<Values>>({});
  const [busy, setBusy] = useState(false);
  const [controls] = useState(() => new Map<Name, HTMLElement>());
  const sending = useRef(false);

  const names = Object.keys(values) as Name[];
  const faultOf = (name: Name): string | undefined => validators[name]?.(values[name], values) || undefined;
  const errors: FormErrors<Values> = {};
  for (const name of names) errors[name] = outside[name] ?? (checked.includes(name) ? faultOf(name) : undefined);

  function focusFirst(faulty: Name[]): void {
    const inPageOrder = faulty
      .flatMap((name) => controls.get(name) ?? [])
      .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    inPageOrder[0]?.focus();
  }

  function setValues(changes: Partial<Values>): void {
    replaceValues((old) => ({ ...old, ...changes }));
    setOutside((old) => ({ ...old, ...Object.fromEntries(Object.keys(changes).map((name) => [name, undefined])) }));
  }

  function validate(): boolean {
    const faulty = names.filter(faultOf);
    setChecked(faulty);
    setOutside({});
    focusFirst(faulty);
    return faulty.length === 0;
  }

  async function run(send: (values: Values) => unknown): Promise<void> {
    sending.current = true;
    setBusy(true);
    try {
      await send(values);
    } finally {
      sending.current = false;
      setBusy(false);
    }
  }

  return {
    values,
    errors,
    busy,
    setValues,
    validate,
    field: (name, format = (text) => text) => ({
      name,
      value: values[name] as string,
      error: errors[name],
      ref(control) {
        if (control) controls.set(name, control);
        else controls.delete(name);
      },
      onChange: ({ target }) => setValues({ [name]: format(target.value) } as Partial<Values>),
      // An empty field waits for submit, so that tabbing through a form scolds nobody.
      onBlur: () => values[name] && setChecked((old) => [...old, name]),
    }),
    setErrors(messages) {
      setOutside(messages);
      focusFirst(names.filter((name) => messages[name]));
    },
    submit: (send) => (event) => {
      event?.preventDefault();
      event?.stopPropagation();
      if (!sending.current && validate()) void run(send);
    },
    reset(next = initial) {
      replaceValues(next);
      setChecked([]);
      setOutside({});
    },
  };
}
