import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../support/restaurant-folder';
import { spawnService } from '../support/spawn-service';

it('refuses a second service on a data folder, and leaves no lock behind when killed', async () => {
  const { path: dataFolder, remove } = tempFolder();
  onTestFinished(remove);
  const start = async () => {
    const service = await spawnService({ dataFolder });
    onTestFinished(() => service.stop('SIGKILL').then(() => {}));
    return service;
  };
  const first = await start();
  await expect(start()).rejects.toThrow('Another service is using it');
  expect((await fetch(`${first.url}/health`)).status).toBe(200);
  await first.stop('SIGKILL');
  expect((await fetch(`${(await start()).url}/health`)).status).toBe(200);
}, 90_000);
