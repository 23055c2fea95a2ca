import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium, findProgram, UNPACKED } from './chromium';

const PACKAGES = ['--no-install-recommends', 'chromium-headless-shell', 'fonts-liberation', 'fonts-wqy-microhei'];

function succeeds([program, ...args]: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program!, args, { stdio: ['ignore', 'ignore', 'inherit'], env, timeout: 600_000 }).status === 0;
}

function installWithApt() {
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && spawnSync('sudo', ['-n', 'true']).status !== 0) return false;
  const apt = [...(isRoot ? [] : ['sudo', '-n']), 'apt-get', '-qq', '-y'];
  return succeeds([...apt, 'update']) && succeeds([...apt, 'install', ...PACKAGES]);
}

/** With no rights, apt can still fetch into a folder of ours whatever the machine lacks. */
function unpackFromApt() {
  const [state, root] = [join(UNPACKED, 'apt'), join(UNPACKED, 'root')];
  for (const folder of ['lists', 'archives']) mkdirSync(join(state, folder, 'partial'), { recursive: true });
  const settings = [`Dir::State::Lists=${state}/lists`, `Dir::Cache=${state}`, 'Debug::NoLocking=1'];
  const apt = ['apt-get', '-qq', '-y', ...settings.flatMap((setting) => ['-o', setting])];
  if (!succeeds([...apt, 'update']) || !succeeds([...apt, 'install', '--download-only', ...PACKAGES])) return;
  const debs = readdirSync(join(state, 'archives')).filter((name) => name.endsWith('.deb'));
  if (!debs.every((name) => succeeds(['dpkg-deb', '--extract', join(state, 'archives', name), root]))) return;
  rmSync(state, { recursive: true });

  const folders = '<dir>/usr/share/fonts</dir><dir prefix="relative">root/usr/share/fonts</dir>';
  const rules = '<include ignore_missing="yes">/etc/fonts/conf.d</include><cachedir prefix="xdg">fontconfig</cachedir>';
  writeFileSync(join(UNPACKED, 'fonts.conf'), `<fontconfig>${folders}${rules}</fontconfig>`);
  const script = `#!/bin/sh
here=$(dirname "$0")
for folder in "$here"/root/usr/lib/*-linux-gnu "$here"/root/usr/lib/*-linux-gnu/pulseaudio "$here"/root/lib/*-linux-gnu; do
  export LD_LIBRARY_PATH="$folder\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
FONTCONFIG_FILE="$here/fonts.conf" exec "$here/root/usr/lib/chromium/chromium-headless-shell" "$@"
`;
  writeFileSync(join(UNPACKED, 'run'), script, { mode: 0o755 });
}

/** The path of a Chromium, fetched from Debian or else from Playwright if the machine has none. */
export function ensureChromium() {
  if (!findChromium() && findProgram('apt-get')) {
    console.error("Fetching Debian's Chromium for the browser journeys.");
    if (!installWithApt()) unpackFromApt();
  }
  if (!findChromium())
    succeeds([process.execPath, 'node_modules/playwright/cli.js', 'install', 'chromium', '--no-shell']);
  return findChromium();
}
