import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

// Lazy screens are compiled on first use, which can take seconds on a busy machine.
configure({ asyncUtilTimeout: 10_000 });

// The usual report cannot print a shadow root: it throws, and the test hangs until its time is up.
configure({
  getElementError: (message, container) => new Error(`${message}\n\nText: ${container.textContent?.slice(0, 2000)}`),
});

afterEach(() => {
  cleanup();
  localStorage.clear();
  sessionStorage.clear();
  // Files share their page, which spares each of them the loading of the widget.
  document.documentElement.lang = '';
});
