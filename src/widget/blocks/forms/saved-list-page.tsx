import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Card } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { AccountPage } from './account-page';
import { QueryView } from '../async/query-view';
import styles from './saved-tiles.module.css';
import { useNavigate } from '../navigation/use-navigate';
import type { Query } from '../async/use-query';

const SKELETON = (
  <div className={styles.tiles}>
    <Skeleton height={200} />
  </div>
);

interface SavedListPageProps<Item> {
  title: string;
  query: Query<Item[]>;
  empty: { icon: ReactNode; text: string };
  add: { label: string; route: string };
  children: (item: Item) => ReactNode;
}

/** A tile for each saved card or address. */
export function SavedListPage<Item extends { id: string }>(props: SavedListPageProps<Item>): ReactNode {
  const { title, query, empty, add, children } = props;
  const navigate = useNavigate();
  const addButton = (
    <Button icon={<Plus />} style={{ justifySelf: 'start' }} onClick={() => navigate(add.route)}>
      {add.label}
    </Button>
  );
  return (
    <AccountPage title={title}>
      <QueryView query={query} skeleton={SKELETON}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon={empty.icon} action={<div>{addButton}</div>}>
              {empty.text}
            </EmptyState>
          ) : (
            <>
              <ul className={styles.tiles}>
                {items.map((item) => (
                  <Card as="li" key={item.id}>
                    {children(item)}
                  </Card>
                ))}
              </ul>
              {addButton}
            </>
          )
        }
      </QueryView>
    </AccountPage>
  );
}
