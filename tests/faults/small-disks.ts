import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { databasePath } from '../../src/service/platform/database/data-folder';
import type { Shop } from './shop';

export interface SmallDisk {
  fill: (shop: Shop) => void;
  makeRoom: (shop: Shop) => void;
  remove: () => void;
}

const TMPFS_BYTES = 8 * 2 ** 20;

const succeeds = (command: string, ...args: string[]) => spawnSync(command, args).status === 0;

function tmpfs(folder: string): SmallDisk | null {
  if (!succeeds('mount', '-t', 'tmpfs', '-o', `size=${TMPFS_BYTES}`, 'tmpfs', folder)) return null;
  const filler = join(folder, 'filler');
  return {
    fill() {
      try {
        writeFileSync(filler, Buffer.alloc(TMPFS_BYTES), { flag: 'a' });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
    },
    makeRoom: () => rmSync(filler),
    remove: () => void execFileSync('umount', ['--lazy', folder]),
  };
}

function fileSizeLimit(): SmallDisk | null {
  if (!succeeds('prlimit', '--version')) return null;
  const limit = (shop: Shop, bytes: number | string) =>
    void execFileSync('prlimit', [`--pid=${shop.service().pid}`, `--fsize=${bytes}:`]);
  return {
    fill: (shop) => limit(shop, statSync(`${databasePath(shop.dataFolder)}-wal`).size),
    makeRoom: (shop) => limit(shop, 'unlimited'),
    remove() {},
  };
}

/** Ways to leave a data folder without room. Each is null where the system does not allow it. */
export const SMALL_DISKS = { 'a full tmpfs': tmpfs, 'a file-size limit': fileSizeLimit };
