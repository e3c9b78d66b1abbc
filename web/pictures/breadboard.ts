// A half-size breadboard: 30 columns of two five-hole strips, and a pair of rails along each edge.

import { BOLD, box, circle, group, line, PITCH, shift, text, type Point } from './svg.ts';

const FIRST_HOLE = { x: 140, y: 872 };
const PLASTIC = '#f1eee5';
const COLUMNS = Array.from({ length: 30 }, (_, index) => index + 1);

// Each row's distance from the first, in holes.
const RAILS = { 'top−': 0, 'top+': 1, 'bottom−': 18, 'bottom+': 19 };
const STRIPS = { a: 4, b: 5, c: 6, d: 7, e: 8, f: 11, g: 12, h: 13, i: 14, j: 15 };
const ROWS = { ...RAILS, ...STRIPS };

export type Row = keyof typeof ROWS;

export function hole(row: Row, column: number): Point {
  return shift(FIRST_HOLE, (column - 1) * PITCH, ROWS[row] * PITCH);
}

function drawHoles(row: Row, columns: number[]): string {
  return group(
    { 'data-part': 'holes', fill: '#8d8a82' },
    ...columns.map((column) => circle(hole(row, column), 3.5)),
  );
}

function drawRail(row: Row): string {
  const sign = row.slice(-1);
  const [colour, offset] = sign === '+' ? ['#dc2626', 15] : ['#2563eb', -15];
  const inFives = COLUMNS.filter((column) => column % 6 !== 1);
  return group(
    {},
    line([shift(hole(row, 1), 0, offset), shift(hole(row, 30.5), 0, offset)], colour, 2.5),
    text(hole(row, 31.2), sign, 26, { ...BOLD, fill: colour }),
    drawHoles(row, inFives),
  );
}

function drawRow(row: Row): string {
  const letters = [-0.3, 31.3].map((column) => text(hole(row, column), row, 16));
  return group({ fill: '#6b6860' }, ...letters, drawHoles(row, COLUMNS));
}

export function drawBreadboard(): string {
  const centre = shift(hole('e', 15.5), 0, 1.5 * PITCH);
  return group(
    {},
    box(centre, 33.4 * PITCH, 21.6 * PITCH, PLASTIC, {
      rx: 10,
      stroke: '#bdb8aa',
      'stroke-width': 2,
    }),
    box(centre, 33.4 * PITCH, 0.8 * PITCH, '#d8d3c5'),
    ...(Object.keys(RAILS) as Row[]).map(drawRail),
    ...(Object.keys(STRIPS) as Row[]).map(drawRow),
  );
}

const NUMBER_HEIGHT = 14;
const upperNumber = (column: number) => shift(hole('a', column), 0, -18);

/** A part on the top rails must end above this. */
export const ABOVE_NUMBERS = upperNumber(1).y - NUMBER_HEIGHT / 2 - 1;

/** Beside each half. They go over the wires and legs, which would hide just the numbers that are needed. */
export function drawColumnNumbers(): string {
  const numbers = COLUMNS.flatMap((column) =>
    [upperNumber(column), shift(hole('j', column), 0, 19)].flatMap((at) => [
      box(at, 19, NUMBER_HEIGHT, PLASTIC, { rx: 4 }),
      text(at, String(column), 13),
    ]),
  );
  return group({ 'data-part': 'numbers', ...BOLD }, ...numbers);
}
