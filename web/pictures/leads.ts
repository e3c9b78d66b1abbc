// The wires that leave the Uno: one to each part, and those to the rails.

import { A0, pinMark, pinName } from '../src/circuit/pins.ts';
import type { Breadboard, Row } from './breadboard.ts';
import { drawTag, drawWire, WIRE_WIDTH } from './components.ts';
import type { Paint } from './parts.ts';
import { shift, type Point } from './svg.ts';
import { digitalSocket, farSocket } from './uno.ts';

/** A wire from a pin. It comes down at `entry`, and goes on along `onward`. */
export interface Lead {
  pin: number | 'GND';
  paint: Paint;
  entry: Point;
  onward?: Point[];
  striped?: boolean;
}

/** Between the wires that go round the Uno from its analog pins. */
const TRACK = 12;

/** Innermost first. */
function analogPins(leads: Lead[]): number[] {
  return leads.flatMap(({ pin }) => (pin !== 'GND' && pin >= A0 ? [pin] : [])).sort((one, other) => other - one);
}

/** How much higher the supply's wires must go, to clear the analog pins'. */
export function headroomFor(leads: Lead[]): number {
  return analogPins(leads).length * TRACK;
}

/** The way from a lead's socket to where it heads down for the breadboard. */
function departure(board: Breadboard, { pin }: Lead, all: Lead[]): Point[] {
  if (pin === 'GND' || pin < A0) return [digitalSocket(pin === 'GND' ? pin : pinMark(pin))];
  const socket = farSocket(pinMark(pin));
  const track = analogPins(all).indexOf(pin) * TRACK;
  const corner = { x: board.hole('a', 1.5).x - track, y: socket.y - 34 - track };
  return [socket, { x: socket.x, y: corner.y }, corner];
}

/** Top lane first. Outer sockets turn first, so that few leads cross. */
function inLaneOrder(board: Breadboard, leads: Lead[]): Lead[] {
  const from = (lead: Lead) => departure(board, lead, leads).at(-1)!.x;
  const order = (lead: Lead) => (lead.entry.x < from(lead) ? from(lead) : 10000 - from(lead));
  const waiting = [...leads].sort((one, other) => order(one) - order(other));
  // A lead that comes down below another's socket must turn after it, or one would hide the other.
  // Where leads wait for each other in a ring, the one with the most room goes first.
  const room = (lead: Lead) =>
    Math.min(WIRE_WIDTH, ...waiting.filter((other) => other !== lead).map((other) => Math.abs(from(other) - lead.entry.x)));
  return leads.flatMap(() => {
    const rooms = waiting.map(room);
    return waiting.splice(rooms.indexOf(Math.max(...rooms)), 1);
  });
}

/** Each lead runs sideways in its own lane. */
export function drawLeads(board: Breadboard, leads: Lead[]): string[] {
  const [firstLane, tagLine] = [digitalSocket('GND').y + 38, board.hole('top−', 1).y - 48];
  // The lanes close up if they would not fit above the tags.
  const spacing = Math.min(16, (tagLine - 32 - firstLane) / (leads.length - 1));
  const wires = inLaneOrder(board, leads).map((lead, lane) => {
    const { paint, entry, onward = [], striped } = lead;
    const start = departure(board, lead, leads);
    const y = firstLane + lane * spacing;
    return drawWire([...start, { x: start.at(-1)!.x, y }, { x: entry.x, y }, entry, ...onward], paint.fill, striped);
  });
  const tags = leads.map(({ pin, paint, entry }) =>
    drawTag({ x: entry.x, y: tagLine }, pin === 'GND' ? pin : pinName(pin), paint),
  );
  return [...wires, ...tags];
}

/** A power wire goes round the left of both boards to a bottom rail. */
export function drawSupply(board: Breadboard, pin: '5V' | 'GND', rail: Row, paint: Paint, headroom: number): string[] {
  const [socket, end] = [farSocket(pin), board.hole(rail, board.railStart)];
  const clearance = pin === '5V' ? 52 : 22;
  const corner = { x: board.hole(rail, -1).x - clearance, y: socket.y - 14 - clearance - headroom };
  return [
    drawWire([socket, { x: socket.x, y: corner.y }, corner, { x: corner.x, y: end.y }, end], paint.fill),
    drawTag(shift(corner, 0, pin === '5V' ? 70 : 100), pin, paint),
  ];
}
