import type { OptionGroup } from './menu';
import { firstName, namesOf, type Named } from './names';

const SAYS_WHERE = /\b(left|right|half|1st|2nd|on the side)\b|[左右半]/i;
const SAYS_WITHOUT = /\b(no|remove|without|hold|leave (out|off))\b|不要|去掉/i;
const SAYS_NOTHING = /^(yes|no|none|light|extra|normal|less|\d+%?|是|否|要|不要|正常)$/i;

/** The group's name where an option would be unclear without it: "Left half: Pepperoni", "Ice: Light", "Remove: Onions". */
export function groupLabel(group: OptionGroup, option: Named, offered: readonly OptionGroup[]): Named | undefined {
  const own = new Set(group.options.map((each) => firstName(each).toLowerCase()));
  const sharesAName = (other: OptionGroup): boolean =>
    other !== group && !other.isOfPick && other.options.some((each) => own.has(firstName(each).toLowerCase()));
  const isNeeded =
    group.isOfPick ||
    SAYS_WHERE.test(group.name) ||
    (SAYS_WITHOUT.test(group.name) && !SAYS_WITHOUT.test(option.name)) ||
    SAYS_NOTHING.test(option.name) ||
    offered.some(sharesAName);
  return isNeeded && group.name ? namesOf(group) : undefined;
}
