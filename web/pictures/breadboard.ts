// A breadboard: columns of two five-hole strips, and a pair of rails along each edge.

import { BOLD, box, circle, group, line, PITCH, shift, text, type Point } from './svg.ts';

const PLASTIC = '#f1eee5';
const NUMBER_HEIGHT = 14;

// Each row's distance from the first, in holes.
const RAILS = { 'top−': 0, 'top+': 1, 'bottom−': 18, 'bottom+': 19 };
const STRIPS = { a: 4, b: 5, c: 6, d: 7, e: 8, f: 11, g: 12, h: 13, i: 14, j: 15 };
const ROWS = { ...RAILS, ...STRIPS };

export type Row = keyof typeof ROWS;

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

export class Breadboard {
  /** A rail's holes go in fives, from the column `railStart` to the column `railEnd`. */
  constructor(
    readonly size: 'half' | 'full',
    readonly columns: number,
    readonly railStart: number,
    readonly railEnd: number,
    private readonly firstHole: Point,
  ) {}

  hole(row: Row, column: number): Point {
    return shift(this.firstHole, (column - 1) * PITCH, ROWS[row] * PITCH);
  }

  /** A part on the top rails must end above this. */
  get aboveNumbers(): number {
    return this.upperNumber(1).y - NUMBER_HEIGHT / 2 - 1;
  }

  draw(): string {
    const centre = shift(this.hole('e', (1 + this.columns) / 2), 0, 1.5 * PITCH);
    const width = (this.columns + 3.4) * PITCH;
    return group(
      {},
      box(centre, width, 21.6 * PITCH, PLASTIC, { rx: 10, stroke: '#bdb8aa', 'stroke-width': 2 }),
      box(centre, width, 0.8 * PITCH, '#d8d3c5'),
      ...(Object.keys(RAILS) as Row[]).map((row) => this.drawRail(row)),
      ...(Object.keys(STRIPS) as Row[]).map((row) => this.drawRow(row)),
    );
  }

  /** Beside each half. They go over the wires and legs, which would hide just the numbers that are needed. */
  drawColumnNumbers(): string {
    const numbers = range(1, this.columns).flatMap((column) =>
      [this.upperNumber(column), shift(this.hole('j', column), 0, 19)].flatMap((at) => [
        box(at, 19, NUMBER_HEIGHT, PLASTIC, { rx: 4 }),
        text(at, String(column), 13),
      ]),
    );
    return group({ 'data-part': 'numbers', ...BOLD }, ...numbers);
  }

  private upperNumber(column: number): Point {
    return shift(this.hole('a', column), 0, -18);
  }

  private drawHoles(row: Row, columns: number[]): string {
    return group({ 'data-part': 'holes', fill: '#8d8a82' }, ...columns.map((column) => circle(this.hole(row, column), 3.5)));
  }

  private drawRail(row: Row): string {
    const sign = row.slice(-1);
    const [colour, offset] = sign === '+' ? ['#dc2626', 15] : ['#2563eb', -15];
    const inFives = range(this.railStart, this.railEnd).filter((_, index) => index % 6 !== 5);
    return group(
      {},
      line([1, this.columns + 0.5].map((column) => shift(this.hole(row, column), 0, offset)), colour, 2.5),
      text(this.hole(row, this.columns + 1.2), sign, 26, { ...BOLD, fill: colour }),
      this.drawHoles(row, inFives),
    );
  }

  private drawRow(row: Row): string {
    const letters = [-0.3, this.columns + 1.3].map((column) => text(this.hole(row, column), row, 16));
    return group({ fill: '#6b6860' }, ...letters, this.drawHoles(row, range(1, this.columns)));
  }
}

const HALF_SIZE = new Breadboard('half', 30, 2, 30, { x: 140, y: 872 });
// It stands further from the Uno, to make room for a wire from every pin.
const FULL_SIZE = new Breadboard('full', 63, 3, 61, { x: 140, y: 1002 });

/** The buzzer and each colour take six columns. */
export const breadboardFor = (colours: number) => (6 * (1 + colours) <= HALF_SIZE.columns ? HALF_SIZE : FULL_SIZE);
