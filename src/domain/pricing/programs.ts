import type { Program, Settings } from '../merchant';

/** A service that lists no programs may run any of them. */
export function hasProgram({ programs }: Pick<Settings, 'programs'>, program: Program): boolean {
  return programs?.includes(program) ?? true;
}
