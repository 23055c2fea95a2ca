import { openApiDocument } from '../../../src/service/app/openapi/document';
import { WIDGET_CALLS } from '../../support/defined-calls';
import { elementLines } from './element';
import { httpLines } from './http';
import { serviceLines } from './service';

export const API_DOCUMENT = JSON.stringify(openApiDocument(WIDGET_CALLS));

/** Everything that a page or a program may rely on, one fact a line. */
export function currentSurface() {
  return [...new Set([...elementLines(), ...httpLines(JSON.parse(API_DOCUMENT)), ...serviceLines()])].sort();
}

const isDemand = (line: string) => line.endsWith(': required');

/** What would break for somebody who wrote against `before`: a fact that is gone, or a new demand on an old input. */
export function breaches(before: string[], after: string[]) {
  const [old, current] = [new Set(before), new Set(after)];
  const hadOwner = (line: string) => ['takes', 'object'].some((kind) => old.has(line.replace(/\.[^.]+$/, `: ${kind}`)));
  return [
    ...before.filter((line) => !isDemand(line) && !current.has(line)).map((line) => `gone: ${line}`),
    ...after.filter((line) => isDemand(line) && !old.has(line) && hadOwner(line)).map((line) => `new: ${line}`),
  ];
}
