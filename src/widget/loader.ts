// The script tag's target: starts the first calls and the app's download side by side.
import { appFiles } from 'virtual:app-files';
import {
  findScriptUrl,
  firstRequests,
  readIdentity,
  requestKey,
  storedToken,
  TAG_NAME,
  type EarlyReplies,
} from './api/client/first-requests';

/** Longer than an app in the browser's cache takes to start. */
const WARM_UP_DELAY_MS = 100;
/** As in ui/base.module.css, with the weights and sizes of the first screen. */
const USUAL_FONT = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Inter, Arial, sans-serif";
const FIRST_FONTS = ['12', '13', '14', '15', '16', '600 12', '600 14', '600 15', '600 16', '650 14', '650 20'];

const scriptUrl = findScriptUrl(document.currentScript);
const earlyReplies: EarlyReplies = new Map();
const elements = document.getElementsByTagName(TAG_NAME);

/** With the bodies already read, the app gets all its replies in one step and draws once. */
async function readAhead(response: Response): Promise<Response> {
  const text = response.text();
  await text;
  return Object.assign(response, { text: () => text });
}

function startFirstCalls(): void {
  for (const element of elements) {
    const identity = readIdentity(element, scriptUrl);
    for (const request of firstRequests(identity, storedToken(identity))) {
      const key = requestKey(request);
      if (earlyReplies.has(key)) continue;
      const reply = fetch(request.url, { ...request, credentials: 'omit' }).then(readAhead);
      earlyReplies.set(key, reply);
      reply.catch(() => earlyReplies.delete(key));
    }
  }
}

/** A page's first date format and first use of a font each cost a phone 100 ms, best spent while the app downloads. */
function warmDatesAndFonts(): void {
  new Date().toLocaleString('en-US', { timeZone: 'UTC' });
  const canvas = document.createElement('canvas').getContext('2d');
  if (!canvas) return;
  for (const style of FIRST_FONTS) {
    canvas.font = `${style}px ${USUAL_FONT}`;
    canvas.measureText('Aa $1');
  }
}

async function startApp(): Promise<void> {
  // An async script often runs before the parser has reached the element.
  const observer = new MutationObserver(startFirstCalls);
  observer.observe(document, { childList: true, subtree: true });
  const files = appFiles.map((file) => import(/* @vite-ignore */ new URL(file, scriptUrl).href));
  startFirstCalls();
  const warmUp = setTimeout(warmDatesAndFonts, WARM_UP_DELAY_MS);
  try {
    const [app] = (await Promise.all(files)) as [typeof import('./element/define')];
    app.defineElement({ scriptUrl, earlyReplies });
  } catch (error) {
    console.error(
      `${TAG_NAME}: could not load assets/ beside ${scriptUrl}. Allow it in script-src and by CORS.`,
      error,
    );
  } finally {
    observer.disconnect();
    clearTimeout(warmUp);
  }
}

if (!customElements.get(TAG_NAME)) void startApp();
