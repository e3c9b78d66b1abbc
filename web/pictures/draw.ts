// Lays out a circuit on the breadboard. Drivers and a prop's switch go in a row below it.

import type { Circuit, Level } from '../src/circuit/circuit.ts';
import { ABOVE_NUMBERS, drawBreadboard, drawColumnNumbers, hole } from './breadboard.ts';
import { drawButton, drawBuzzer, drawLed, drawModule, drawResistor, drawWire } from './components.ts';
import { drawKey } from './key.ts';
import { drawLeads, drawSupply, headroomFor, type Lead } from './leads.ts';
import {
  ARM_PAINT,
  BUZZER_OHMS,
  BUZZER_PAINT,
  buzzerIsOnFiveVolts,
  coloursOf,
  FIVE_VOLTS_PAINT,
  GND_PAINT,
  LED_OHMS,
  needsFiveVolts,
  PULL_OHMS,
  WIN_PAINT,
  type Colour,
} from './parts.ts';
import { group, picture, shift } from './svg.ts';
import { drawUno } from './uno.ts';

/** What one piece of the circuit adds to each layer of the picture, from the bottom up. */
interface Piece {
  modules?: string[];
  leads?: Lead[];
  wires?: string[];
  parts?: string[];
}

type Sign = '+' | '−';

const ledColumn = (colour: Colour) => 1 + 6 * colour.number;
const terminal = (column: number) => shift(hole('bottom+', column), 0, 70);
const paintOf = (sign: Sign) => (sign === '+' ? FIVE_VOLTS_PAINT : GND_PAINT).fill;
const toRail = (sign: Sign, column: number) =>
  drawWire([hole('j', column), hole(`bottom${sign}`, column)], paintOf(sign));
const fromRail = (sign: Sign, column: number) =>
  drawWire([hole(`bottom${sign}`, column), terminal(column)], paintOf(sign));
const seriesResistor = (column: number, ohms: number) => drawResistor(hole('b', column), hole('f', column), ohms);

function buzzer(circuit: Circuit): Piece {
  const [pins, turned] = [circuit.buzzer, buzzerIsOnFiveVolts(circuit)];
  if (!pins.length) return {};
  const [near, far] = [2, 5];
  return {
    // No resistor carries a second pin over the gap, so its wire goes on to the buzzer's strip.
    leads: pins.map((pin, leg) => ({ pin, paint: BUZZER_PAINT, entry: leg === 0 ? hole('a', near) : hole('f', far) })),
    wires: pins.length === 1 ? [toRail(turned ? '+' : '−', far)] : [],
    parts: [seriesResistor(near, BUZZER_OHMS), drawBuzzer(hole('i', turned ? far : near), turned ? -1 : 1)],
  };
}

function led(colour: Colour, { ledsOn }: Circuit): Piece {
  const [column, high] = [ledColumn(colour), ledsOn === 'high'];
  return {
    leads: [{ pin: colour.led, paint: colour, entry: hole('a', column) }],
    wires: [toRail(high ? '−' : '+', column + 1)],
    parts: [
      seriesResistor(column, LED_OHMS),
      drawLed(hole('i', high ? column : column + 1), high ? 1 : -1, colour, String(colour.number)),
    ],
  };
}

/** `lead` ends on its input. GND is in column `ground`, and 5 V, if it needs that, in the next. */
function driver(name: string, on: Level, lead: Lead, ground: number): Piece {
  const input = lead.onward?.at(-1) ?? lead.entry;
  const terminals = { IN: input, GND: terminal(ground), ...(on === 'low' && { '5V': terminal(ground + 1) }) };
  return {
    modules: [drawModule(terminals, 118, name, ['driver; 10 kΩ', `from IN to ${on === 'low' ? '5V' : 'GND'}`])],
    leads: [lead],
    wires: [fromRail('−', ground), ...(on === 'low' ? [fromRail('+', ground + 1)] : [])],
  };
}

function lamp(colour: Colour, { ledsOn }: Circuit): Piece {
  const column = ledColumn(colour);
  const lead = { pin: colour.led, paint: colour, entry: terminal(column) };
  return driver(`Lamp ${colour.number}`, ledsOn, lead, column + 1);
}

function lock({ winPin, winActive }: Circuit): Piece {
  if (winPin === undefined) return {};
  // Its tag stands clear of the buzzer's, and then the wire steps in between the letters and the holes.
  const [entry, step] = [0, 0.4].map((column) => hole('top−', column));
  return driver('Lock', winActive, { pin: winPin, paint: WIN_PAINT, entry, onward: [step, terminal(0.4)] }, 3);
}

function armingSwitch({ armPin }: Circuit): Piece {
  if (armPin === undefined) return {};
  const terminals = { GND: terminal(30), pin: terminal(32.6) };
  return {
    modules: [drawModule(terminals, 98, 'Switch', ['closed arms', 'the prop'])],
    leads: [{ pin: armPin, paint: ARM_PAINT, entry: terminals.pin }],
    wires: [fromRail('−', 30)],
  };
}

function button(colour: Colour, { way }: Circuit): Piece {
  const column = ledColumn(colour) + 2;
  // With a resistor standing above the button's column, the wire comes in from the side.
  const end = way === 'gnd' ? { entry: hole('a', column) } : { entry: hole('c', column + 1), onward: [hole('c', column)] };
  const pull = drawResistor(hole(way === '5v' ? 'top−' : 'top+', column), hole('a', column), PULL_OHMS, ABOVE_NUMBERS);
  return {
    leads: [{ pin: colour.button, paint: colour, striped: true, ...end }],
    wires: [toRail(way === '5v' ? '+' : '−', column + 2)],
    parts: [drawButton(hole('e', column), colour, String(colour.number)), ...(way === 'gnd' ? [] : [pull])],
  };
}

/** Feeds the rail that the buttons' resistors stand on. */
function topRail({ way }: Circuit): Piece {
  if (way === 'gnd') return {};
  if (way === '5v') return { leads: [{ pin: 'GND', paint: GND_PAINT, entry: hole('top−', 30) }] };
  const route = [hole('top+', 30), hole('top+', 30.65), hole('bottom+', 30.65), hole('bottom+', 29)];
  return { wires: [drawWire(route, paintOf('+'))] };
}

const WAY_WORDS = { gnd: 'GND', 'pull-ups': 'GND, with pull-up resistors', '5v': '5V, with pull-down resistors' };

/** An SVG picture of the circuit. */
export function drawCircuit(circuit: Circuit): string {
  const pieces = [
    buzzer(circuit),
    ...coloursOf(circuit).flatMap((colour) => [(circuit.lamps ? lamp : led)(colour, circuit), button(colour, circuit)]),
    topRail(circuit),
    lock(circuit),
    armingSwitch(circuit),
  ];
  const leads = pieces.flatMap(({ leads = [] }) => leads);
  const modules = pieces.flatMap(({ modules = [] }) => modules);
  const headroom = headroomFor(leads);
  const height = 1390 + headroom + (modules.length ? 150 : 0);
  return picture(
    `${circuit.name ? `Simon wiring ${circuit.name}` : 'Your Simon'}: buttons to ${WAY_WORDS[circuit.way]}`,
    1330,
    height,
    group(
      { transform: `translate(0 ${headroom})` },
      drawUno(),
      drawBreadboard(),
      ...modules,
      ...drawLeads(leads),
      ...drawSupply('GND', 'bottom−', GND_PAINT, headroom),
      ...(needsFiveVolts(circuit) ? drawSupply('5V', 'bottom+', FIVE_VOLTS_PAINT, headroom) : []),
      ...pieces.flatMap(({ wires = [] }) => wires),
      ...pieces.flatMap(({ parts = [] }) => parts),
      drawColumnNumbers(),
    ),
    drawKey({ x: 945, y: 125 }, height - 100, circuit),
  );
}
