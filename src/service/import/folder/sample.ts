import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packagePath } from '../../platform/package-root.ts';

export const SAMPLE_FOLDER = packagePath('demo', 'restaurant');
/** The sample's illustrations are in a development package, from which the build copies them. */
export function artFolder(): string {
  try {
    return join(
      dirname(createRequire(packagePath('package.json')).resolve('@lobehub/fluent-emoji-3d/package.json')),
      'assets',
    );
  } catch {
    return packagePath('dist', 'art');
  }
}
