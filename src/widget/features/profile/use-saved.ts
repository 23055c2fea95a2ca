import { useNavigate } from '../../blocks/navigation/use-navigate';
import accountText from '../../i18n/en/account.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { showToast } from '../../state/shell/feedback-store';

/** Confirms a change, and goes to `location` if one is given. */
export function useSaved(): (location?: string) => void {
  const storefront = useStorefront();
  const t = useText(accountText);
  const navigate = useNavigate();
  return (location) => {
    showToast(storefront, { tone: 'success', text: t('account.saved') });
    if (location) navigate(location);
  };
}
