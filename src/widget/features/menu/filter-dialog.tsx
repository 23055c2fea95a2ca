import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALLERGENS } from '../../../domain/menu/allergens';
import { filterSize, NO_FILTER } from '../../../domain/menu/diet-filter';
import { DIETS, type Diet } from '../../../domain/menu/dish-tags';
import { Button } from '../../../ui/controls/button';
import { Chip } from '../../../ui/controls/chip';
import { Muted, Row, Stack } from '../../../ui/display/layout';
import { Dialog } from '../../../ui/feedback/dialog';
import { useTagName } from '../../blocks/order/dish-tags';
import filterText from '../../i18n/en/filter.json';
import menuText from '../../i18n/en/menu.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { dietFilterStore } from '../../state/menu/diet-filter-store';

interface TagChoicesProps<Tag> {
  title: string;
  tags: readonly Tag[];
  chosen: Tag[];
  onChange: (chosen: Tag[]) => void;
}

function TagChoices<Tag extends string>({ title, tags, chosen, onChange }: TagChoicesProps<Tag>): ReactNode {
  const tagName = useTagName();
  if (tags.length === 0) return null;
  return (
    <Stack role="group" aria-label={title} gap={8}>
      <h3>{title}</h3>
      <Row wrap gap={8}>
        {tags.map((tag) => {
          const isChosen = chosen.includes(tag);
          const next = tags.filter((each) => (each === tag ? !isChosen : chosen.includes(each)));
          return (
            <Chip key={tag} selected={isChosen} icon={isChosen && <Check />} onClick={() => onChange(next)}>
              {tagName(tag)}
            </Chip>
          );
        })}
      </Row>
    </Stack>
  );
}

interface FilterDialogProps {
  /** Those that some dish is tagged with. */
  diets: Set<Diet>;
  /** How many dishes pass. */
  count: number;
  onClose: () => void;
}

/** Each choice applies at once, so closing it in any way loses nothing. */
export function FilterDialog({ diets, count, onClose }: FilterDialogProps): ReactNode {
  const store = dietFilterStore(useStorefront());
  const t = useText({ ...shellText, ...menuText, ...filterText });
  const filter = useStore(dietFilterStore, (state) => state);
  const footer = (
    <>
      <Button variant="secondary" aria-disabled={filterSize(filter) === 0} onClick={() => store.setState(NO_FILTER)}>
        {t('filter.clear')}
      </Button>
      <Button onClick={onClose}>{t('filter.show', { count })}</Button>
    </>
  );
  return (
    <Dialog title={t('filter.title')} closeLabel={t('shell.close')} footer={footer} onClose={onClose}>
      <Stack gap={20}>
        <TagChoices
          title={t('filter.diets')}
          tags={DIETS.filter((diet) => diets.has(diet) || filter.diets.includes(diet))}
          chosen={filter.diets}
          onChange={(chosen) => store.setState({ diets: chosen })}
        />
        <TagChoices
          title={t('filter.avoid')}
          tags={ALLERGENS}
          chosen={filter.avoid}
          onChange={(avoid) => store.setState({ avoid })}
        />
        <Muted>{t('menu.caution')}</Muted>
        <Muted>{t('filter.remembered')}</Muted>
      </Stack>
    </Dialog>
  );
}
