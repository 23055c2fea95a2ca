import type { JsonSchema } from '@valibot/to-json-schema';
import type { Call } from '../../../wire/call';
import type { RefusalKind } from '../../platform/refusal';
import { responsesOf } from './envelopes';
import { HEADERS, SECURITY } from './headers';
import { jsonSchemaOf } from './json-schema';
import type { CallNote } from '../../platform/http/api-notes';

function refusalsOf({ method, access }: Call, own: RefusalKind[] = []): RefusalKind[] {
  const kinds = new Set<RefusalKind>([...own, 'invalidInput', 'tooManyRequests', 'failed']);
  if (method === 'POST') kinds.add('tooLarge');
  if (access !== 'anyone') kinds.add('loginRequired');
  return [...kinds, 'noMerchant', 'merchantNotice'];
}

function originText(chosen: CallNote['chosen'] = []): string {
  if (chosen.includes('call')) return 'This whole call is an optional addition.';
  return chosen.length > 0 ? `Chosen by this project: ${chosen.join(', ')}.` : '';
}

/** A field travels in the path if the path names it, and otherwise in a GET's query or a POST's body. */
function inputOf({ method, path }: Call, request: JsonSchema): { parameters: object[]; requestBody?: object } {
  const fields = Object.entries(request.properties ?? {}) as [string, JsonSchema][];
  const isInPath = (name: string): boolean => path.includes(`{${name}}`);
  const parameters = fields
    .filter(([name]) => method === 'GET' || isInPath(name))
    .map(([name, schema]) => ({
      name,
      in: isInPath(name) ? 'path' : 'query',
      required: isInPath(name) || request.required?.includes(name),
      description: schema.description,
      schema,
    }));
  if (fields.length === parameters.length) return { parameters };
  return { parameters, requestBody: { required: true, content: { 'application/json': { schema: request } } } };
}

export function operationOf(call: Call, note: CallNote, tag: string): object {
  const [area = '', name = ''] = call.path.replace('/{id}', '').split('/').slice(-2);
  const { parameters, requestBody } = inputOf(call, jsonSchemaOf(call.request, ['request', name], note.fields));
  const reply = jsonSchemaOf(note.reply ?? call.reply, [name], note.fields);
  return {
    operationId: `${area}.${name}`,
    tags: [tag],
    summary: note.summary,
    description: [note.rules, originText(note.chosen)].filter(Boolean).join('\n\n') || undefined,
    'x-kind': call.kind,
    'x-chosen': note.chosen ?? [],
    security: SECURITY[call.access],
    parameters: [...Object.keys(HEADERS).map((each) => ({ $ref: `#/components/parameters/${each}` })), ...parameters],
    requestBody,
    responses: responsesOf(reply, refusalsOf(call, note.refusals)),
  };
}
