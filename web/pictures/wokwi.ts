// The two files with which Wokwi's simulator runs an image. Its buttons go to 5 V, with pull-downs.

import type { Wiring } from '../src/circuit/wirings.ts';
import { BUZZER_OHMS, coloursOf, LED_OHMS, PULL_OHMS, type Colour } from './parts.ts';

const UNO_TOP = 440;
// How far below the top of its part each pin is, in Wokwi's pixels.
const PIN_DEPTH = { uno: 9, resistor: 5.65, led: 42, button: 13, buzzer: 84 };

function part(
  type: string,
  id: string,
  left: number,
  top: number,
  attrs: Record<string, string> = {},
) {
  return { type: `wokwi-${type}`, id, left, top, attrs };
}

function resistor(id: string, left: number, y: number, ohms: number) {
  return part('resistor', id, left, y - PIN_DEPTH.resistor, { value: String(ohms) });
}

/** A wire up from a digital pin, which turns at height `y`. */
function fromUno(pin: number, to: string, colour: string, y: number) {
  return [`uno:${pin}`, to, colour, [`v${String(y - UNO_TOP - PIN_DEPTH.uno)}`]];
}

/** A wire that goes sideways, then round the Uno to its power header. */
function toPower(from: string, pin: string, sideways: number) {
  const [colour, below] = pin === '5V' ? ['orange', 'v40'] : ['black', 'v25'];
  return [from, `uno:${pin}`, colour, [`h${String(sideways)}`, '*', below]];
}

function colourRow({ number, name, led: ledPin, button: buttonPin }: Colour) {
  const [n, y] = [String(number), 80 * number - 30];
  return {
    parts: [
      resistor(`rled${n}`, 250, y, LED_OHMS),
      part('led', `led${n}`, 320, y - PIN_DEPTH.led, { color: name, label: n, flip: '1' }),
      part('pushbutton', `button${n}`, 30, y - PIN_DEPTH.button, { color: name, label: n, key: n }),
      resistor(`rbutton${n}`, -50, y, PULL_OHMS),
    ],
    connections: [
      fromUno(ledPin, `rled${n}:1`, name, y),
      [`rled${n}:2`, `led${n}:A`, name, []],
      toPower(`led${n}:C`, 'GND.3', 75),
      fromUno(buttonPin, `button${n}:1.r`, name, y),
      [`button${n}:1.l`, `rbutton${n}:2`, name, []],
      toPower(`rbutton${n}:1`, 'GND.2', -20),
      toPower(`button${n}:2.l`, '5V', -120),
    ],
  };
}

function buzzerRow(pin: number) {
  const y = 425;
  return {
    parts: [
      resistor('rbuzzer', 250, y, BUZZER_OHMS),
      part('buzzer', 'buzzer', 320, y - 12 - PIN_DEPTH.buzzer, { volume: '0.2' }),
    ],
    connections: [
      fromUno(pin, 'rbuzzer:1', 'purple', y),
      ['buzzer:2', 'rbuzzer:2', 'purple', ['v12']],
      ['buzzer:1', 'uno:GND.3', 'black', ['v25', 'h73', '*', 'v25']],
    ],
  };
}

export function wokwiDiagram(wiring: Wiring): string {
  const rows = [...coloursOf(wiring).map(colourRow), buzzerRow(wiring.buzzer[0])];
  const list = (items: unknown[]) =>
    `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
  return `{
  "version": 1,
  "author": "SimonSays",
  "editor": "wokwi",
  "parts": ${list([part('arduino-uno', 'uno', 0, UNO_TOP), ...rows.flatMap((row) => row.parts)])},
  "connections": ${list(rows.flatMap((row) => row.connections))}
}
`;
}

export function wokwiConfig({ name }: Wiring): string {
  return `# Written by \`make pictures\`. Run \`make firmware\` before starting the simulator.
[wokwi]
version = 1
firmware = 'build/simon-${name}.hex'
elf = 'build/simon-${name}.elf'
`;
}
