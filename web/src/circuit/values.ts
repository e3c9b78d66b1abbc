// Reads one option's value as people type it, by the rules of tools/option-values.sh.
import { A0, pinMark } from './pins.ts';

/** Its message says what to give instead. */
export class Refusal extends Error {}

export interface Kind<T> {
  /** The text is in lower case, with single spaces. */
  read(text: string): T;
  /** In the one plain form that `read` takes back. */
  spell(value: T): string;
  /** Every value, if they are few. */
  words?: readonly string[];
  longest?: number;
}

function refuse(advice: string): never {
  throw new Refusal(advice);
}

export function readAs<T>(kind: Kind<T>, typed: string): T {
  const { longest = 60 } = kind;
  if (typed.length > longest) refuse(`the value is over ${longest} characters long`);
  const text = typed.toLowerCase().replace(/[\t-\r ]+/g, ' ').replace(/^ | $/g, '');
  return text ? kind.read(text) : refuse('the value is missing');
}

export function oneOf<const Word extends string>(words: readonly Word[], tidy = (text: string) => text): Kind<Word> {
  const read = (text: string) => words.find((word) => word === tidy(text)) ?? refuse(`choose one of ${words.join(', ')}`);
  return { read, spell: String, words };
}

export const flag: Kind<boolean> = {
  read(text) {
    if (['1', 'yes', 'on', 'true'].includes(text)) return true;
    return ['0', 'no', 'off', 'false'].includes(text) ? false : refuse('choose 1 or 0');
  },
  spell: (on) => (on ? '1' : '0'),
  words: ['0', '1'],
};

export function number(least: number, most: number, hint = ''): Kind<number> {
  const fits = (text: string) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return {
    read: (text) => (fits(text) ? Number(text) : refuse(`give a whole number from ${least} to ${most}${hint}`)),
    spell: String,
  };
}

/** 0 is random. */
export const seed: Kind<number> = {
  read: (text) => (text === 'random' ? 0 : number(1, 65535, ', or random').read(text)),
  spell: (value) => String(value || 'random'),
};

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

function readPins(text: string, fewest: number, most: number, advice: string): number[] {
  const words = wordsOf(text);
  return words.length >= fewest && words.length <= most ? words.map(readPin) : refuse(`give ${advice}`);
}

const spellPins = (pins: number[]) => pins.map(pinMark).join() || 'none';

export const colourPins: Kind<number[]> = {
  read: (text) => readPins(text, 3, 4, 'four pins, or three for three colours'),
  spell: spellPins,
};

export const buzzerPins: Kind<number[]> = {
  read(text) {
    if (['no', 'off', '0'].includes(text)) refuse('for no buzzer, give none');
    return text === 'none' ? [] : readPins(text, 1, 2, 'one pin, two as in 4,7, or none');
  },
  spell: spellPins,
};

export const pinOrNone: Kind<number[]> = { read: (text) => (text === 'none' ? [] : [readPin(text)]), spell: spellPins };

/** Buttons from 1 to 4. */
export const steps: Kind<number[]> = {
  read(text) {
    if (text === 'none') return [];
    const digits = wordsOf(text).join('');
    if (!/^[1-4]+$/.test(digits)) refuse('each step is a button from 1 to 4, as in 2,2,4,1,3');
    return digits.length <= 100 ? [...digits].map(Number) : refuse(`give at most 100 steps, not ${digits.length}`);
  },
  spell: (all) => all.join() || 'none',
  longest: 400,
};
