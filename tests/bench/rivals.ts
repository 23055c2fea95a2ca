import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { startHostSite } from '../support/host-site';
import type { Bench } from './bench';
import { startShopifyMock } from './shopify-mock';

/** A rival's script comes as ours does: from another origin than the page, at Brotli's top quality. */
async function serveScript(bench: Bench, code: string | Buffer) {
  const site = bench.keep(await startHostSite());
  const headers = { 'content-type': 'text/javascript', 'content-encoding': 'br' };
  return site.serve('/script.js', brotliCompressSync(code), headers);
}

export async function reactElementPage(bench: Bench) {
  const entry = fileURLToPath(new URL('react-element.js', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry, name: 'unused', formats: ['iife'] },
      rolldownOptions: { output: { minify: true } },
    },
  })) as [Rolldown.RolldownOutput];
  const script = await serveScript(bench, output[0].code);
  return bench.page('/react', `<script src="${script}" async></script><one-line></one-line>`);
}

/** The script is named in the page, which is sooner than Shopify's own snippet asks for it. */
export async function buyButtonPage(bench: Bench, count: number) {
  const pictureBase = `${bench.front.url}/api/pictures/menu-${count}/`;
  const shop = bench.keep(await startShopifyMock(count, pictureBase));
  const file = new URL('../../node_modules/@shopify/buy-button-js/dist/buybutton.min.js', import.meta.url);
  const start = `function start() {
    const client = ShopifyBuy.buildClient({ domain: '${shop.address}', storefrontAccessToken: 'token' });
    ShopifyBuy.UI.init(client).createComponent('collection', { id: 1, node: document.getElementById('shop') });
  }`;
  const script = await serveScript(bench, readFileSync(file));
  return bench.page(
    '/shopify',
    `<div id="shop"></div><script>${start}</script><script src="${script}" async onload="start()"></script>`,
  );
}
