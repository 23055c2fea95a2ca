import type { Path } from '../../modules/catalog/document/findings';
import { Field } from './yaml-field';

/** Where in the folder each part of a document was written, so that an error at a path gets its file and line. */
export class Origins {
  readonly #fields = new WeakMap<object, { own: Field; keys: Record<string, Field> }>();

  /** Notes that `part` came from `own`, and those of its keys that an error can name from `keys`. Returns `part`. */
  note<Part extends object>(part: Part, own: Field, keys: Partial<Record<keyof Part, Field>> = {}): Part {
    this.#fields.set(part, { own, keys: keys as Record<string, Field> });
    return part;
  }

  /** The nearest field that is known along the path. */
  fieldAt(document: object, path: Path): Field | undefined {
    let part: unknown = document;
    let field: Field | undefined;
    for (const key of [...path, '']) {
      if (typeof part !== 'object' || part === null) break;
      const noted = this.#fields.get(part);
      field = noted?.keys[key] ?? noted?.own ?? field;
      part = (part as Record<string, unknown>)[key];
    }
    return field;
  }
}
