// Reads the rows of src/simon_options.h, which explains their columns.
import header from '../../../src/simon_options.h';
import { WIRINGS } from './wirings.ts';

export type Place = { part: string; member: string; offset: number; size: number };

export interface Row {
  name: string;
  group: string;
  kind: string;
  /** What the kind has in its brackets. */
  range: string[];
  fallback: string;
  flag: string;
  call: string;
  label: string;
  help: string;
}

/** Each row as what stands before its first string, and then its strings. */
function rowsOf(macro: string): string[][] {
  const rows = header.replace(/"\s+"/g, '').matchAll(new RegExp(`^SIMON_(?:${macro})\\(([^]*?)\\)$`, 'gm'));
  return [...rows].map(([, row]) => row.split('"').filter((_, index) => index === 0 || index % 2));
}

function parseRow([head, fallback, flag, call, label, help]: string[]): Row & Place {
  const [first, range, , place] = head.split(/[()]/).map((text) => text.split(/[\s,]+/).filter(Boolean));
  const [name, group, kind] = first;
  const [part, member, offset, size] = place;
  const words = name === 'WIRING' ? WIRINGS.map((wiring) => wiring.name) : kind === 'FLAG' ? ['0', '1'] : range;
  return { name, group, kind, range: words, part, member, offset: Number(offset), size: Number(size), fallback, flag, call, label, help };
}

export const holdsPins = ({ kind }: Row) => kind.startsWith('PIN_LIST');
export const holdsSteps = ({ kind }: Row) => kind === 'STEP_LIST' || kind === 'STAGE_LIST';

export const OPTION_ROWS: Row[] = rowsOf('OPTION').map(parseRow);
export const BLOCK_ROWS = rowsOf('OPTION|DERIVED').map(parseRow).filter(({ part }) => part);
export const RULE_ROWS = rowsOf('TYPING_RULE|RULE').map(([head, whom, why]) => ({ refused: head.replace(/,\s*$/, ''), whom, why }));
