import { act, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { mountKitchen } from '../../../tests/support/mount-kitchen';

test('a refused edit shows its cause until it is mended', async () => {
  const { service } = await mountKitchen();
  const edit = async (refusedEdit?: string[]) => {
    service.edit({ refusedEdit });
    await act(() => vi.advanceTimersByTimeAsync(1000));
  };
  await edit(['restaurant.yaml:6: tips: "lots" is not clear.']);
  await screen.findByText('restaurant.yaml:6: tips: "lots" is not clear.');
  await edit();
  await waitFor(() => expect(screen.queryByText(/has a mistake/)).toBeNull());
});
