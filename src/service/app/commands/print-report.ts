import { formatProblem, type Problem, type Report } from '../../import/menu-file/report';

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Goes to standard error, so that a command's own output can be piped. */
export function printReport({ problems, warnings }: Report): void {
  const print = (kind: string, problem: Problem): void =>
    console.error(formatProblem({ ...problem, message: `${kind}: ${problem.message}` }));
  for (const warning of warnings) print('warning', warning);
  for (const problem of problems) print('error', problem);
}
