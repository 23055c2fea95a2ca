import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/controls/choice';
import { Page } from '../../../ui/display/page';
import { useForm } from '../../../ui/controls/use-form';
import savedText from '../../i18n/en/saved.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { AccountForm } from './account-form';
import { QueryView } from '../async/query-view';
import { Redirect } from '../navigation/redirect';
import type { Query } from '../async/use-query';

interface SavedFormPageProps<Item> {
  title: string;
  query: Query<Item[]>;
  /** Undefined adds one. */
  id: string | undefined;
  listRoute: string;
  onBack: () => void;
  children: (item: Item | undefined) => ReactNode;
}

/** The page round a `SavedForm`. An id that is not in the list leads back to the list. */
export function SavedFormPage<Item extends { id: string }>(props: SavedFormPageProps<Item>): ReactNode {
  const { id, children } = props;
  const shell = useText(shellText);
  function formFor(items: Item[]): ReactNode {
    const item = items.find((each) => each.id === id);
    return item ? children(item) : <Redirect to={props.listRoute} />;
  }
  return (
    <Page title={props.title} width="full" back={{ label: shell('shell.back'), onClick: props.onBack }}>
      {id ? <QueryView query={props.query}>{formFor}</QueryView> : children(undefined)}
    </Page>
  );
}

interface SavedFormProps {
  wasDefault: boolean | undefined;
  /** A rejection is shown above the button. */
  onSave: (isDefault: boolean) => Promise<void>;
  children: ReactNode;
}

/** A card's or an address's fields, with the default tick and Save. */
export function SavedForm({ wasDefault = false, onSave, children }: SavedFormProps): ReactNode {
  const t = useText(savedText);
  const form = useForm({ isDefault: wasDefault });
  return (
    <AccountForm form={form} submitLabel={t('saved.save')} onSubmit={({ isDefault }) => onSave(isDefault)}>
      {children}
      {!wasDefault && (
        <Checkbox
          label={t('saved.makeDefault')}
          checked={form.values.isDefault}
          onChange={({ target }) => form.setValues({ isDefault: target.checked })}
        />
      )}
    </AccountForm>
  );
}
