import type { GenericSchema } from 'valibot';
import type { RefusalKind } from '../refusal';

// Descriptions live here, apart from the schemas in src/wire, so that the widget never downloads them.

/** Descriptions by field name. A leading `+` marks an optional addition of ours. */
export type FieldNotes = Record<string, string>;

export interface CallNote {
  summary: string;
  /** What a service must do, where the shapes do not say it. */
  rules?: string;
  /** What the original API leaves open and this project chose. `call` is a whole call of ours. */
  chosen?: ('path' | 'request' | 'reply' | 'call')[];
  /** Those that this call has beyond the ones that any call can get. */
  refusals?: RefusalKind[];
  /** What to send, where the widget's own schema takes anything. */
  reply?: GenericSchema;
  /** Where a name means something else here than in the shared dictionary. */
  fields?: FieldNotes;
}

/** By path. */
export type CallNotes = Record<string, CallNote>;
