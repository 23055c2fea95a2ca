import { describe, expect, it } from 'vitest';
import { Database, isDiskFull } from './sqlite-file';
import { migrate } from './migrate';

function withTable() {
  const database = new Database(':memory:');
  database.exec('CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT) STRICT');
  const add = (text: any, id: number | null = null) => database.insert('notes', { id, text });
  const texts = () => database.all<{ text: string }>('SELECT text FROM notes ORDER BY id').map(({ text }) => text);
  return { database, add, texts };
}

describe('the database', () => {
  it.each([true, undefined, NaN, Buffer.from('x'), {}])('refuses to bind %s', (value) => {
    expect(() => withTable().add(value)).toThrow('SQL parameter 1 must be');
  });

  it('returns plain rows, and binds a lone null and named values', () => {
    const { database } = withTable();
    expect(database.get('SELECT ? AS a', [null])).toEqual({ a: null });
    expect(database.get('SELECT :a AS a', { a: 1_800_000_000_000 })).toEqual({ a: 1_800_000_000_000 });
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

  it('undoes only the inner transaction that failed, and drops what waited for it', () => {
    const { database, add, texts } = withTable();
    const heard: string[] = [];
    const attempt = (text: string) =>
      database.transaction(() => {
        add(text);
        database.afterCommit(() => heard.push(text));
        if (text === 'bad') throw new Error('no');
      });
    database.transaction(() => {
      attempt('good');
      expect(() => attempt('bad')).toThrow('no');
      expect(heard).toEqual([]);
    });
    expect([texts(), heard]).toEqual([['good'], ['good']]);
  });

  it('recognises a full disk and works again once there is room', () => {
    const { database, add, texts } = withTable();
    database.exec('PRAGMA max_page_count = 2');
    expect(() => database.transaction(() => add('x'.repeat(50_000)))).toThrow(expect.toSatisfy(isDiskFull));
    database.transaction(() => add('small'));
    expect(texts()).toEqual(['small']);
  });
});

describe('migrations', () => {
  const adding = (number: number) => ({ number, sql: `INSERT INTO notes (text) VALUES ('${number}')` });

  it('apply once each, even when a lower number arrives later', () => {
    const { database, texts } = withTable();
    migrate(database, [adding(20), adding(1)]);
    migrate(database, [adding(1), adding(10), adding(20)]);
    expect(texts()).toEqual(['1', '20', '10']);
  });

  it('refuse a database from a newer version', () => {
    const { database } = withTable();
    migrate(database, [adding(1), adding(2)]);
    expect(() => migrate(database, [adding(1)])).toThrow('A newer version wrote this database');
  });
});
