/** Values worked out from an object that never changes, such as one version of a restaurant. They go when it does. */
export class Memo {
  readonly #values = new WeakMap<object, Map<string, unknown>>();

  /** Keys must come from a small set, never straight from a request. */
  of<Value>(source: object, key: string, make: () => Value): Value {
    const values = this.#values.get(source) ?? new Map<string, unknown>();
    this.#values.set(source, values);
    if (!values.has(key)) values.set(key, make());
    return values.get(key) as Value;
  }
}
