import fc from 'fast-check';
import { expect, test } from '../e2e/fixtures';
import { hostPage, snippet } from '../support/host-site';
import { tempFolder } from '../support/restaurant-folder';
import { IS_LONG, report } from './fixtures';
import { screenText, settle, watchCalls } from './walks/moves';
import { STEPS } from './walks/steps';
import { createWorld } from './walks/world';

const FIRST_SEED = Number(process.env.SEED) || 1;
const [WALK_COUNT, STEP_COUNT] = IS_LONG ? [6, 60] : [1, 30];
const NAMES = [...Object.keys(STEPS), 'order', 'order', 'otherTab', 'logInOrOut', 'deliver', 'note'];

const temporary = tempFolder();
test.afterAll(temporary.remove);

for (let seed = FIRST_SEED; seed < FIRST_SEED + WALK_COUNT; seed++) {
  test(`walk ${seed}: each order is what the screen showed, and nothing reaches the next customer`, async ({
    page,
    context,
    serve,
    host,
  }) => {
    test.setTimeout(STEP_COUNT * 5000);
    const started = await createWorld(context, serve, `${temporary.path}/${seed}`);
    const url = host.serve(
      '/',
      hostPage(snippet(started.service.url, 'merchant-id="corner" routing="history" no-tracking')),
    );
    const world = { ...started, url };
    const { model, tabs } = world;
    context.on('page', watchCalls);
    watchCalls(page);
    await tabs[tabs.push(page) - 1]!.goto(url);

    // Each round has every step, in a new order.
    const rounds = fc.sample(fc.shuffledSubarray(NAMES, { minLength: NAMES.length }), { seed, numRuns: STEP_COUNT });
    const picks = fc.sample(fc.noBias(fc.nat(59)), { seed, numRuns: STEP_COUNT });
    for (const [index, name] of rounds.flat().slice(0, STEP_COUNT).entries()) {
      await test.step(`${index} ${name} ${picks[index]}`, async () => {
        await STEPS[name]!(world, tabs[0]!, picks[index]!);
        await Promise.all(tabs.map(settle));
        for (const tab of model.secrets.length > 0 ? tabs : []) {
          const held =
            (await screenText(tab)) +
            (await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state])));
          expect(model.secrets.filter((secret) => held.toLowerCase().includes(secret))).toEqual([]);
        }
      });
    }
    expect([model.orderCount > 0, model.customer > 1]).toEqual([true, true]);
    report(`${STEP_COUNT} steps, ${model.customer} customers, ${model.orderCount} orders as shown`);
  });
}
