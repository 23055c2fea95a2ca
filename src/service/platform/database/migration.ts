/** One change to the database's tables. Once released, it is never edited: a further change gets a new number. */
export interface Migration {
  number: number;
  sql: string;
}
