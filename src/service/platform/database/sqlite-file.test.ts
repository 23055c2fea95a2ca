import { describe, expect, it } from 'vitest';
import { migrate } from './migrate';
import { sqliteDatabase } from './sqlite-dialect';
import { isDiskFull, SqliteFile } from './sqlite-file';
import { afterCommit, requireLock, transact, withLock } from './transactions';

function withTable() {
  const file = new SqliteFile(':memory:');
  file.exec('CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT) STRICT');
  const add = (text: any, id: number | null = null) => file.run('INSERT INTO notes VALUES (?, ?)', [id, text]);
  const texts = () => file.all<{ text: string }>('SELECT text FROM notes ORDER BY id').map(({ text }) => text);
  return { file, add, texts, context: { database: sqliteDatabase(file) } };
}

const insert = ({ database }: any, text: string) => database.kysely().insertInto('notes').values({ text }).execute();

describe('the file', () => {
  it.each([true, undefined, NaN, Buffer.from('x'), {}])('refuses to bind %s', (value) => {
    expect(() => withTable().add(value)).toThrow('SQL parameter 1 must be');
  });

  it('returns plain rows, and binds a lone null and a large number', () => {
    const { file } = withTable();
    expect(file.all('SELECT ? AS a', [null])).toEqual([{ a: null }]);
    expect(file.all('SELECT ? AS a', [1_800_000_000_000])).toEqual([{ a: 1_800_000_000_000 }]);
  });

  it('survives text with a NUL or half a surrogate pair', () => {
    const { add, texts } = withTable();
    add('a\0b');
    add('c\ud800d');
    expect(texts()).toEqual(['a\ufffdb', 'c\ufffdd']);
  });

  it('can run a statement again after it failed', () => {
    const { add, texts } = withTable();
    add('one', 1);
    expect(() => add('twin', 1)).toThrow('UNIQUE');
    add('two', 2);
    expect(texts()).toEqual(['one', 'two']);
  });
});

describe('a transaction', () => {
  it('undoes all that it did across awaits, inner ones included, and drops what waited for it', async () => {
    const { context, texts } = withTable();
    const heard: string[] = [];
    const attempt = (text: string) =>
      transact(context, async (context) => {
        await transact(context, async (context) => {
          await insert(context, text);
          afterCommit(context, ({ database }) => heard.push(`${text} ${database.transaction}`));
        });
        await new Promise(setImmediate);
        expect(heard).toEqual([]);
        if (text === 'bad') throw new Error('no');
      });
    await expect(attempt('bad')).rejects.toThrow('no');
    await attempt('good');
    expect([texts(), heard]).toEqual([['good'], ['good null']]);
  });

  it('recognises a full disk and works again once there is room', async () => {
    const { file, context, texts } = withTable();
    file.exec('PRAGMA max_page_count = 2');
    await expect(transact(context, (context) => insert(context, 'x'.repeat(50_000)))).rejects.toSatisfy(isDiskFull);
    await transact(context, (context) => insert(context, 'small'));
    expect(texts()).toEqual(['small']);
  });
});

describe("a restaurant's lock", () => {
  it('keeps a read true until the write that rests on it, however long that takes', async () => {
    const { file, context, texts } = withTable();
    migrate(file);
    const takeNumber = () =>
      withLock(context, 'corner', async (context) => {
        const taken = await context.database.kysely<any>().selectFrom('notes').selectAll().execute();
        await new Promise(setImmediate);
        await insert(context, String(taken.length + 1));
      });
    await Promise.all([takeNumber(), takeNumber(), takeNumber()]);
    expect(texts()).toEqual(['1', '2', '3']);
  });

  it("is not held by a plain transaction, or by another restaurant's", async () => {
    const { file, context } = withTable();
    migrate(file);
    const needsLock = async ({ database }: typeof context) => requireLock(database, 'corner');
    await expect(transact(context, needsLock)).rejects.toThrow('lock of corner');
    await expect(withLock(context, 'other', needsLock)).rejects.toThrow('lock of corner');
    await expect(withLock(context, 'corner', needsLock)).resolves.toBeUndefined();
  });
});

describe('migrations', () => {
  const adding = (number: number) => ({ number, sql: `INSERT INTO notes (text) VALUES ('${number}')` });

  it('apply once each, even when a lower number arrives later', () => {
    const { file, texts } = withTable();
    migrate(file, [adding(20), adding(1)]);
    migrate(file, [adding(1), adding(10), adding(20)]);
    expect(texts()).toEqual(['1', '20', '10']);
  });

  it('refuse a database from a newer version', () => {
    const { file } = withTable();
    migrate(file, [adding(1), adding(2)]);
    expect(() => migrate(file, [adding(1)])).toThrow('A newer version wrote this database');
  });
});
