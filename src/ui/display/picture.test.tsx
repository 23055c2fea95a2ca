import { fireEvent, render, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Picture } from './picture';
import styles from './picture.module.css';

it('drops a broken picture, and tries a new address', () => {
  const { rerender } = render(<Picture src="/gone.jpg" alt="Soup" />);
  fireEvent.error(screen.getByRole('img', { name: 'Soup' }));
  expect(screen.queryByRole('img')).toBeNull();
  rerender(<Picture src="/soup.jpg" alt="Soup" />);
  expect(screen.getByRole('img').getAttribute('src')).toBe('/soup.jpg');
});

it.each([
  ['/pictures/art/1f35c.webp', true],
  ['/pictures/tart/1.jpg', false],
  ['/soup.jpg?from=/art/', false],
])('tells whether %s is an illustration', (src, isArt) => {
  render(<Picture src={src} alt="Soup" />);
  expect(screen.getByRole('img').classList.contains(styles.art)).toBe(isArt);
});
