import { Refusal } from '../refusal';

export const MAX_BODY_BYTES = 1024 * 1024;
export const MAX_NESTING = 16;

function tooLarge(): Refusal {
  return new Refusal('tooLarge', `The request is larger than ${MAX_BODY_BYTES / 1024} kB.`);
}

/** A request's body as text. Reading stops at the size limit. */
export async function readBodyText(request: Request): Promise<string> {
  const declaredBytes = request.headers.get('content-length');
  if (Number(declaredBytes) > MAX_BODY_BYTES) throw tooLarge();
  // Node's parser holds a body to its declared length.
  if (declaredBytes !== null || !request.body) return request.text();
  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    bytes += next.value.length;
    if (bytes > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(next.value);
  }
  return Buffer.concat(chunks).toString();
}

function isTooDeep(value: unknown, levelsLeft: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((inner) => isTooDeep(inner, levelsLeft - 1));
}

/** An empty body counts as an empty object. */
export async function readJsonBody(request: Request): Promise<object> {
  let value: unknown;
  try {
    value = JSON.parse((await readBodyText(request)).trim() || '{}');
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('invalidInput', 'The request is not valid JSON.');
  }
  if (isTooDeep(value, MAX_NESTING)) {
    throw new Refusal('tooLarge', `The request is nested more than ${MAX_NESTING} levels deep.`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  throw new Refusal('invalidInput', 'The request must be a JSON object.');
}
