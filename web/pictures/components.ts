// The things that plug in. Each is drawn from the holes that its legs go into.

import { bandsOf, formatOhms, type Paint } from './parts.ts';
import {
  BOLD,
  box,
  circle,
  group,
  INK,
  line,
  PAPER,
  path,
  PITCH,
  shift,
  text,
  upright,
  type Point,
} from './svg.ts';

const LEG = '#6f7780';
const VALUE_LENGTH = 56;
const BAND_SHADES: Record<string, string> = { brown: '#6b3a12', orange: '#ff8000', red: '#e01010' };

/** The test of the pictures traces the circuit from these dots. The + leg comes first. */
function legs(...holes: Point[]): string[] {
  return holes.map((hole) => circle(hole, 5, { 'data-leg': '', fill: '#3d434a' }));
}

/** The name of the pin that a wire comes from, to save following it with a finger. */
export function drawTag(at: Point, words: string, paint: Paint): string {
  return group(
    {},
    box(at, 13 + 11 * words.length, 24, paint.fill, { rx: 7, stroke: INK }),
    text(at, words, 17, { ...BOLD, fill: paint.ink }),
  );
}

export const WIRE_WIDTH = 8;

/** A jumper wire along `route`. Its white edge shows which wire is on top where two cross. */
export function drawWire(route: Point[], fill: string, striped = false): string {
  const plugs = [...route.slice(0, 1), ...route.slice(-1)];
  return group(
    { 'data-part': 'wire' },
    line(route, PAPER, 12),
    line(route, INK, WIRE_WIDTH),
    line(route, fill, 6),
    ...(striped ? [line(route, fill === PAPER ? INK : PAPER, 2.5, { 'stroke-dasharray': '7 7' })] : []),
    ...plugs.map((plug) =>
      circle(plug, 8, { 'data-leg': '', fill, stroke: '#aab1ba', 'stroke-width': 2.5 }),
    ),
  );
}

/** An upright resistor, with its value to the left. Both stay above `floor`, if need be with a shorter body. */
export function drawResistor(top: Point, bottom: Point, ohms: number, floor = Infinity): string {
  const length = Math.min(54, floor - top.y - 6);
  const centre = { x: top.x, y: Math.min((top.y + bottom.y) / 2, floor - length / 2) };
  const value = { x: centre.x - 21, y: Math.min(centre.y, floor - VALUE_LENGTH / 2) };
  const along = (distance: number) => Math.round((distance * length) / 54);
  const bands = bandsOf(ohms).map((band, index) =>
    box(shift(centre, 0, along(index * 10 - 16)), 18, along(6), BAND_SHADES[band] ?? band, { 'data-band': band }),
  );
  return group(
    { 'data-part': 'resistor' },
    line([top, bottom], LEG, 3.5),
    ...legs(top, bottom),
    box(centre, 19, length, '#ecd3a2', { rx: 8, stroke: '#7d6739' }),
    ...bands,
    box(shift(centre, 0, along(18)), 18, along(4), '#b8962e'),
    box(value, 19, VALUE_LENGTH, PAPER, { rx: 5 }),
    text(value, formatOhms(ohms), 17, { ...BOLD, ...upright(value) }),
  );
}

/** An LED from the side, with its long, bent leg in `anode`, and its short one a hole to the right or left. */
export function drawLed(anode: Point, side: 1 | -1, paint: Paint, name: string): string {
  const cathode = shift(anode, side * PITCH, 0);
  const near = (across: number, down: number) => shift(anode, side * across, down);
  return group(
    { 'data-part': 'led' },
    line([anode, near(-6, -10), near(5, -18), near(5, -26)], LEG, 3.5),
    line([cathode, near(PITCH - 3, -26)], LEG, 3.5),
    ...legs(anode, cathode),
    path(near(-8, -22), `v-6h${4 * side}v-18a17 17 0 0 ${Number(side > 0)} ${34 * side} 0v24z`, {
      fill: paint.fill,
      stroke: INK,
      'stroke-width': 1.5,
    }),
    text(near(13, -41), name, 20, { ...BOLD, fill: paint.ink }),
    text(near(-13, 8), '+', 22, BOLD),
  );
}

/** A push button whose top left leg is in `corner`. It is as tall as the breadboard's centre gap. */
export function drawButton(corner: Point, paint: Paint, name: string): string {
  const centre = shift(corner, PITCH, 1.5 * PITCH);
  const joined = [corner, shift(corner, 2 * PITCH, 0)].map((top) => [
    top,
    shift(top, 0, 3 * PITCH),
  ]);
  return group(
    { 'data-part': 'button' },
    ...joined.map((pair) => line(pair, LEG, 6)),
    ...legs(...joined.flat()),
    box(centre, 58, 52, '#b9bfc7', { rx: 5, stroke: INK, 'stroke-width': 1.5 }),
    circle(centre, 19, { fill: paint.fill, stroke: INK, 'stroke-width': 1.5 }),
    text(centre, name, 20, { ...BOLD, fill: paint.ink }),
  );
}

/** A buzzer from the side, with its + leg in `plus`, and the other three holes to the right or left. */
export function drawBuzzer(plus: Point, side: 1 | -1): string {
  const minus = shift(plus, side * 3 * PITCH, 0);
  const left = side > 0 ? plus : minus;
  return group(
    { 'data-part': 'buzzer' },
    ...[plus, minus].map((leg) => line([leg, shift(leg, 0, -24)], LEG, 3.5)),
    ...legs(plus, minus),
    path(shift(left, -8, -50), 'v26a44 11 0 0 0 88 0v-26z', { fill: '#22262b' }),
    path(
      shift(left, -8, -50),
      'a44 11 0 0 0 88 0a44 11 0 0 0-88 0m37 0a7 3 0 0 1 14 0a7 3 0 0 1-14 0',
      { fill: '#555c66' },
    ),
    text(shift(left, 36, -27), 'buzzer', 15, { fill: PAPER }),
    text(shift(plus, -13 * side, 8), '+', 22, BOLD),
  );
}

/** Something beside the breadboard, with named terminals along its top edge. It is 134 tall. */
export function drawModule(terminals: Record<string, Point>, width: number, name: string, notes: string[]): string {
  const [first] = Object.values(terminals).sort((one, other) => one.x - other.x);
  const centre = shift(first, width / 2 - 18, 51);
  return group(
    {},
    box(centre, width, 134, '#e6eaf0', { rx: 8, stroke: INK, 'stroke-width': 1.5 }),
    text(shift(centre, 0, 12), name, 17, BOLD),
    ...notes.map((words, row) => text(shift(centre, 0, 33 + row * 18), words, 14)),
    ...Object.entries(terminals).map(([label, at]) =>
      group(
        { 'data-part': 'terminal', 'data-of': name },
        circle(at, 5),
        text(shift(at, 0, 30), label, 14, upright(shift(at, 0, 30))),
      ),
    ),
  );
}
