import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/button';
import { useKitchen, useKitchenState } from '../kitchen/kitchen';

/** Each language's name is in that language, for the person who cannot read the other. */
const NAMES = { en: 'English', 'zh-CN': '中文' };

export function LanguageButton(): ReactNode {
  const { setLocale } = useKitchen();
  const other = useKitchenState(({ locale }) => (locale === 'en' ? 'zh-CN' : 'en'));
  return (
    <Button variant="ghost" small lang={other} icon={<Languages />} onClick={() => setLocale(other)}>
      {NAMES[other]}
    </Button>
  );
}
