import Libsql from 'libsql';

export type SqlValue = string | number | null;

/** A list for `?` marks, or an object for `:name` marks. */
export type SqlParameters = readonly SqlValue[] | Readonly<Record<string, SqlValue>>;

/** libsql aborts the whole process on a boolean or a buffer, stores `undefined` as NULL, and cuts text at a NUL. */
function safeValue(value: SqlValue, name: string | number): SqlValue {
  if (typeof value === 'string') return value.replaceAll('\0', '\ufffd');
  if (value === null || Number.isFinite(value)) return value;
  throw new TypeError(`SQL parameter ${name} must be a string, a finite number or null.`);
}

function checked(parameters: SqlParameters): SqlParameters {
  if (Array.isArray(parameters)) return parameters.map(safeValue);
  return Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, safeValue(value, name)]));
}

/** Whether a write failed for lack of room. Past a quota or a file size limit, SQLite reports an I/O error. */
export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^SQLITE_(FULL|IOERR)/.test(String(error.code));
}

/** The only door to libsql. Numbers bind as REAL, so do money arithmetic outside SQL and keep tables STRICT. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  /** For each open transaction, outermost first, what waits for the commit. */
  readonly #waiting: (() => void)[][] = [];

  constructor(path: string) {
    this.#connection = new Libsql(path);
    // FULL syncs each commit, so an acknowledged order outlives a power cut too.
    this.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  }

  #withStatement<Result>(sql: string, work: (statement: Libsql.Statement) => Result): Result {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    // A statement that failed keeps its error, so only one that worked is used again.
    this.#statements.delete(sql);
    const result = work(statement);
    this.#statements.set(sql, statement);
    return result;
  }

  all<Row>(sql: string, parameters: SqlParameters = []): Row[] {
    return this.#withStatement(sql, (statement) => statement.all(checked(parameters)) as Row[]);
  }

  /** The first row. libsql's own `get` adds a `_metadata` key to it. */
  get<Row>(sql: string, parameters: SqlParameters = []): Row | undefined {
    return this.all<Row>(sql, parameters)[0];
  }

  /** Returns how many rows changed. */
  run(sql: string, parameters: SqlParameters = []): number {
    return this.#withStatement(sql, (statement) => statement.run(checked(parameters)).changes);
  }

  /** Adds a row whose keys are its column names. The names must be the code's own, never a user's. */
  insert(table: string, row: Readonly<Record<string, SqlValue>>): void {
    const columns = Object.keys(row);
    this.run(`INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`, Object.values(row));
  }

  /** Runs several statements, with no parameters. */
  exec(script: string): void {
    this.#connection.exec(script);
  }

  /** All of `work` or none of it. Transactions nest. `work` cannot await: nothing else may run in the middle. */
  transaction<Result>(work: () => Result): Result {
    const outer = this.#waiting.at(-1);
    const waiting: (() => void)[] = [];
    let result: Result;
    this.exec(outer ? 'SAVEPOINT nested' : 'BEGIN IMMEDIATE');
    this.#waiting.push(waiting);
    try {
      result = work();
      if (result instanceof Promise) throw new TypeError('A transaction cannot await.');
      this.exec(outer ? 'RELEASE nested' : 'COMMIT');
    } catch (error) {
      // After a full disk, SQLite has already rolled back.
      if (this.#connection.inTransaction) this.exec(outer ? 'ROLLBACK TO nested; RELEASE nested' : 'ROLLBACK');
      throw error;
    } finally {
      this.#waiting.pop();
    }
    for (const action of waiting) this.afterCommit(action);
    return result;
  }

  /** Runs `action` once the outermost transaction commits, and never if it does not. With none open, runs it at once. */
  afterCommit(action: () => void): void {
    const waiting = this.#waiting.at(-1);
    if (waiting) waiting.push(action);
    else action();
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }
}
