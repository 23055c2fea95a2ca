import type { ReactNode } from 'react';
import { StorefrontContext } from '../state/context';
import type { Storefront } from '../state/storefront';
import { LanguageProvider } from './shell/language-provider';
import { Shell } from './shell/shell';

export function App({ storefront }: { storefront: Storefront }): ReactNode {
  return (
    <StorefrontContext value={storefront}>
      <LanguageProvider>
        <Shell />
      </LanguageProvider>
    </StorefrontContext>
  );
}
