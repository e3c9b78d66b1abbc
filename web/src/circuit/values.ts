// Reads one option's value as people type it, as tools/option-values.sh does.
import { A0, pinMark } from './pins.ts';
import { holdsPins, holdsSteps, type Row } from './table.ts';

/** A word, a flag, a number, a list of pins or of steps from 1 to 8, or a list of steps for each stage. */
export type Value = string | boolean | number | number[] | number[][];

/** Its message says what to give instead. */
export class Refusal extends Error {}

function refuse(advice: string): never {
  throw new Refusal(advice);
}

function readWord({ range }: Row, text: string): string {
  return range.find((word) => word === text.replaceAll(' ', '')) ?? refuse(`choose one of ${range.join(', ')}`);
}

function readFlag(_: Row, text: string): boolean {
  if (['1', 'yes', 'on', 'true'].includes(text)) return true;
  return ['0', 'no', 'off', 'false'].includes(text) ? false : refuse('choose 1 or 0');
}

function readNumber({ range: [least, most, wordFor0] }: Row, text: string): number {
  if (text === wordFor0) return 0;
  const fits = /^\d+$/.test(text) && Number(text) >= Number(least) && Number(text) <= Number(most);
  return fits ? Number(text) : refuse(`give a whole number from ${least} to ${most}${wordFor0 ? `, or ${wordFor0}` : ''}`);
}

function readPin(text: string): number {
  const [, letter, digits] = /^([ad]?)0*(\d{1,2})$/.exec(text) ?? [];
  const [label, index] = digits ? [`${(letter || 'd').toUpperCase()}${Number(digits)}`, Number(digits)] : [text, NaN];
  const usable = 'use D2 to D13 or A0 to A5';
  if (/^D([2-9]|1[0-3])$/.test(label)) return index;
  if (/^A[0-5]$/.test(label)) return A0 + index;
  if (/^(D[01]|rx|tx)$/.test(label)) refuse(`${label} is a serial pin, which uploads and the USB cable need; ${usable}`);
  if (/^A[67]$/.test(label)) refuse(`${label} is an analog input only, with no digital side; ${usable}`);
  if (/^D1[4-9]$/.test(label)) refuse(`no pin is marked ${label}; for the analog pin, write ${pinMark(index)}`);
  return refuse(`${label} is not a pin of the Uno; ${usable}`);
}

export const wordsOf = (list: string) => list.split(/[, ]+/).filter(Boolean);

function readPins({ name, kind, range }: Row, text: string): number[] {
  const [fewest, most] = range.map(Number);
  const advice = { 1: 'one pin, or none', 2: 'one pin, two as in 4,7, or none', 8: 'a pin for each of 2 to 8 colours' }[most];
  if (text === 'none' && (fewest === 0 || kind === 'PIN_LIST_OR')) return [];
  if (name === 'BUZZER' && ['no', 'off', '0'].includes(text)) refuse('for no buzzer, give none');
  const words = wordsOf(text);
  return words.length >= Math.max(fewest, 1) && words.length <= most ? words.map(readPin) : refuse(`give ${advice}`);
}

function readDigits({ range: [, most] }: Row, digits: string): number[] {
  if (!/^[1-8]+$/.test(digits)) refuse('each step is a button from 1 to 8, as in 2,2,4,1,3');
  return digits.length <= Number(most) ? [...digits].map(Number) : refuse(`give at most ${most} steps, not ${digits.length}`);
}

const readSteps = (row: Row, text: string) => (text === 'none' ? [] : readDigits(row, wordsOf(text).join('')));

function readStages(row: Row, text: string): number[][] {
  if (text === 'none') return [];
  const [stages, mostStages] = [text.split('/').map((stage) => wordsOf(stage).join('')), Number(row.range[2])];
  if (stages.length > 1 && stages.includes('')) refuse('each stage needs a step, as in 113/2413');
  readDigits(row, stages.join('')); // the limit is on all the steps together
  if (stages.length > mostStages) refuse(`give at most ${mostStages} stages, not ${stages.length}`);
  return stages.map((stage) => [...stage].map(Number));
}

const READERS: Record<string, (row: Row, text: string) => Value> = {
  ONE_OF: readWord, FLAG: readFlag, NUMBER: readNumber, NUMBER_OR: readNumber,
  PIN_LIST: readPins, PIN_LIST_OR: readPins, STEP_LIST: readSteps, STAGE_LIST: readStages,
};

export function readValue(row: Row, typed: string): Value {
  const longest = holdsSteps(row) ? 400 : 60;
  if (typed.length > longest) refuse(`the value is over ${longest} characters long`);
  const text = typed.toLowerCase().replace(/[\t-\r ]+/g, ' ').replace(/^ | $/g, '');
  return text ? READERS[row.kind](row, text) : refuse('the value is missing');
}

/** In the one plain form that `readValue` takes back. */
export function spellValue(row: Row, value: Value): string {
  const { kind, range } = row;
  if (kind === 'STAGE_LIST') return (value as number[][]).map((stage) => stage.join()).join('/') || 'none';
  if (Array.isArray(value)) return (value as number[]).map(holdsPins(row) ? pinMark : String).join() || 'none';
  if (kind === 'NUMBER_OR' && value === 0) return range[2];
  return String(kind === 'FLAG' ? Number(value) : value);
}
