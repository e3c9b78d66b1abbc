// An Uno R3 from above, turned so that its digital pins count up from left to right.

import {
  BOLD,
  box,
  circle,
  group,
  PAPER,
  path,
  PITCH,
  shift,
  text,
  upright,
  type Point,
} from './svg.ts';

// Placed so that no socket is straight above a column of the breadboard, where one wire could hide another.
const CORNER = { x: 204.8, y: 130 };
const METAL = '#c3c9d1';
const PLASTIC = '#22262b';

/** A place on the board, in tenths of an inch from its top left corner. */
function at(right: number, down: number): Point {
  return shift(CORNER, right * PITCH, down * PITCH);
}

function header(first: Point, labels: string) {
  return labels.split(' ').map((label, index) => ({ label, at: shift(first, index * PITCH, 0) }));
}

const HEADERS = [
  header(at(2, 1), 'A5 A4 A3 A2 A1 A0'),
  header(at(9, 1), 'Vin GND GND 5V 3.3V RESET IOREF '),
  header(at(2, 20), 'RX←0 TX→1 2 ~3 4 ~5 ~6 7'),
  header(at(10.6, 20), '8 ~9 ~10 ~11 12 13 GND AREF SDA SCL'),
];

function find(sockets: { label: string; at: Point }[], name: string): Point {
  const socket = sockets.find(({ label }) => label.replace('~', '') === name);
  if (!socket) throw new Error(`The picture has no socket for pin ${name}`);
  return socket.at;
}

/** A socket on the edge that faces the breadboard. */
export function digitalSocket(name: string): Point {
  return find(HEADERS.slice(2).flat(), name);
}

/** A socket on the far edge: the supply's, or an analog pin's. */
export function farSocket(name: string): Point {
  return find(HEADERS.slice(0, 2).flat(), name);
}

function drawSocket(socket: { label: string; at: Point }): string {
  const onTop = socket.at.y < at(0, 10).y;
  const start = shift(socket.at, 0, onTop ? 18 : -18);
  return group(
    { 'data-part': 'socket' },
    box(socket.at, PITCH + 1, PITCH, PLASTIC),
    circle(socket.at, 5, { fill: '#000', stroke: '#7b838d' }),
    text(start, socket.label, 17, {
      ...BOLD,
      fill: PAPER,
      'text-anchor': onTop ? 'end' : 'start',
      ...upright(start),
    }),
  );
}

export function drawUno(): string {
  const chipLegs = Array.from({ length: 14 }, (_, leg) => box(at(2.3 + leg, 6.7), 10, 84, METAL));
  return group(
    {},
    path(at(1, 0), 'h624v504h-610l-14-14v-108l-24-24v-310l24-24z', { fill: '#0b7482' }),
    ...[at(1, 3), at(1, 14), at(21.5, 1), at(21.3, 20)].map((hole) =>
      circle(hole, 13, { fill: PAPER }),
    ),
    ...chipLegs,
    box(at(8.8, 6.7), 340, 64, PLASTIC, { rx: 4 }),
    text(at(8.8, 6.7), 'ATMEGA328P', 18, { fill: METAL }),
    box(at(25, 3.2), 130, 86, PLASTIC, { rx: 6 }),
    box(at(26, 15), 150, 112, METAL, { rx: 4, stroke: '#7b838d' }),
    text(at(26, 15), 'USB', 22, BOLD),
    box(at(24.8, 19.3), 54, 54, METAL, { rx: 4 }),
    circle(at(24.8, 19.3), 15, { fill: '#b4412f' }),
    box(at(19.5, 10.5), 100, 38, METAL, { rx: 19 }),
    text(at(9.5, 12.3), 'UNO', 64, { ...BOLD, fill: PAPER }),
    text(at(9.5, 15.7), 'DIGITAL (PWM ~)', 17, { fill: PAPER }),
    ...HEADERS.flat().map(drawSocket),
  );
}
