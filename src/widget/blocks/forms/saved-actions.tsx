import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { IconButton } from '../../../ui/controls/icon-button';
import { Row } from '../../../ui/display/layout';
import { Tag } from '../../../ui/display/tag';
import savedText from '../../i18n/en/saved.json';
import { useText } from '../../i18n/use-text';
import { DeleteButton } from './delete-button';
import { useNavigate } from '../navigation/use-navigate';

interface SavedActionsProps {
  name: string;
  /** What the default wears. Any other offers to become it. */
  defaultTag: string | false;
  editRoute: string;
  onMakeDefault: () => void;
  onDelete: () => void;
}

/** The foot of a saved card or address. */
export function SavedActions({ name, defaultTag, editRoute, onMakeDefault, onDelete }: SavedActionsProps): ReactNode {
  const t = useText(savedText);
  const navigate = useNavigate();
  return (
    <Row justify="space-between">
      {defaultTag ? (
        <Tag tone="accent">{defaultTag}</Tag>
      ) : (
        <Button variant="link" onClick={onMakeDefault}>
          {t('saved.makeDefault')}
        </Button>
      )}
      <Row gap={0}>
        <IconButton label={t('saved.editNamed', { name })} onClick={() => navigate(editRoute)}>
          <Pencil />
        </IconButton>
        <DeleteButton name={name} onDelete={onDelete} />
      </Row>
    </Row>
  );
}
