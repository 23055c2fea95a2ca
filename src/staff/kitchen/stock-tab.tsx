import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Switch } from '../../ui/controls/choice';
import { EmptyState } from '../../ui/feedback/empty-state';
import { TextField } from '../../ui/controls/field';
import { Card } from '../../ui/display/layout';
import { Page } from '../../ui/display/page';
import { Tag } from '../../ui/display/tag';
import type { Board } from '../../wire/staff/kitchen';
import { kitchenSoldOut, kitchenStock, type StockSection } from '../../wire/staff/kitchen-controls';
import { ReplyView } from '../shell/reply-view';
import styles from './stock.module.css';
import { useName, useText } from '../shell/text';
import { useAction } from '../shell/use-action';

function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

function Entry({ entry, isMarked }: { entry: StockSection['entries'][number]; isMarked: boolean }): ReactNode {
  const t = useText();
  const nameOf = useName();
  const { run } = useAction();
  const isSoldOut = isMarked || entry.isSoldOutInFiles;
  return (
    <Switch
      label={nameOf(entry)}
      hint={entry.isSoldOutInFiles && t('stock.inFiles')}
      trailing={isSoldOut && <Tag tone="error">{t('stock.soldOut')}</Tag>}
      checked={!isSoldOut}
      disabled={entry.isSoldOutInFiles}
      onChange={() => run((call) => call(kitchenSoldOut, { key: entry.key, isSoldOut: !isSoldOut }))}
    />
  );
}

function Sections({ sections, board }: { sections: StockSection[]; board: Board }): ReactNode {
  const t = useText();
  const nameOf = useName();
  const marked = new Set(board.controls.soldOutKeys);
  if (sections.length === 0) return <EmptyState icon={<Search />}>{t('stock.noMatch')}</EmptyState>;
  return (
    <div className={styles.sections}>
      {sections.map(({ kind, entries, ...section }) => (
        <Card key={entries[0]?.key} gap={0}>
          <h3>{t(`stock.${kind}`, { name: nameOf(section) })}</h3>
          {entries.map((entry) => (
            <Entry key={entry.key} entry={entry} isMarked={marked.has(entry.key)} />
          ))}
        </Card>
      ))}
    </div>
  );
}

export function StockTab({ board }: { board: Board }): ReactNode {
  const t = useText();
  const nameOf = useName();
  const [query, setQuery] = useState('');
  const matching = (section: StockSection): StockSection => ({
    ...section,
    entries: section.entries.filter((entry) =>
      searchable(`${nameOf(section)} ${nameOf(entry)}`).includes(searchable(query)),
    ),
  });
  return (
    <Page width="wide" title={t('tab.stock')} subtitle={t('stock.hint')}>
      <TextField
        label={t('stock.search')}
        type="search"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <ReplyView call={kitchenStock} request={{}}>
        {(sections) => (
          <Sections board={board} sections={sections.map(matching).filter(({ entries }) => entries.length > 0)} />
        )}
      </ReplyView>
    </Page>
  );
}
