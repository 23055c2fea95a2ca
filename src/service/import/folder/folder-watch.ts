import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

const POLL_MS = 400;

/** Changes when a file that we read is saved, or a picture is added to a folder beside them. */
export async function folderStamp(folder: string): Promise<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const watched = entries.filter(
    (entry) => entry.isDirectory() || /\.(yaml|csv|tsv|txt|xlsx|env|avif|gif|jpe?g|png|svg|webp)$/i.test(entry.name),
  );
  const stamps = watched.map(async ({ name }) => {
    const stats = await stat(join(folder, name)).catch(() => null);
    return `${name} ${stats?.size} ${stats?.ctimeMs}`;
  });
  return (await Promise.all(stamps)).join('\n');
}

/**
 * Calls `onChange` once a changed folder has been still for a moment, so that half-saved files are not read. It polls,
 * because file events go missing on network drives and container mounts. Returns a function that stops it.
 */
export function watchFolder(folder: string, loadedStamp: string, onChange: () => Promise<void>): () => void {
  let [loaded, seen] = [loadedStamp, loadedStamp];
  let isStopped = false;
  const poll = async (): Promise<void> => {
    const stamp = await folderStamp(folder);
    if (stamp !== loaded && stamp === seen && !isStopped) {
      loaded = stamp;
      await onChange();
    }
    seen = stamp;
    if (!isStopped) timer.refresh();
  };
  const timer = setTimeout(() => void poll(), POLL_MS).unref();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
