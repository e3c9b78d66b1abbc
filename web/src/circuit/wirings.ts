// Reads the named wirings from the text of src/simon_wirings.h, their one source.
import header from '../../../src/simon_wirings.h';
import type { Circuit, Way } from './circuit.ts';

/** Pins are the numbers printed on the board, in the order of colours 1 to 4. */
export interface Wiring {
  name: string;
  leds: number[];
  buttons: number[];
  /** The pin that swings, then the pin of the other leg if that is not on GND. */
  buzzer: [number] | [number, number];
  buttonsTo: '5v' | 'gnd';
  style: string;
}

function parseRow(row: string): Wiring {
  const fields = /^simon_wiring\((\w+),((?:\d+,){9})(\d+|no_second_pin),(5v|gnd),(\w+)\)$/.exec(
    row.replace(/\s/g, '').toLowerCase(),
  );
  if (!fields) {
    throw new Error(`Not a name, nine pins, a tenth or NO_SECOND_PIN, 5V or GND, and a style: ${row}`);
  }
  const [, name = '', pinList = '', second, buttonsTo, style = ''] = fields;
  const pins = pinList.split(',').map(Number);
  const first = Number(pins[8]);
  return {
    name,
    leds: pins.slice(0, 4),
    buttons: pins.slice(4, 8),
    buzzer: second === 'no_second_pin' ? [first] : [first, Number(second)],
    buttonsTo: buttonsTo as Wiring['buttonsTo'],
    style,
  };
}

export function parseWirings(headerText: string): Wiring[] {
  return (headerText.match(/^SIMON_WIRING\(.*/gm) ?? []).map(parseRow);
}

/** The first is the default. */
export const WIRINGS = parseWirings(header);

export function circuitOfWiring({ name, leds, buttons, buzzer, buttonsTo }: Wiring, way: Way = buttonsTo): Circuit {
  return { name, leds, buttons, buzzer, way, ledsOn: 'high', lamps: false, winActive: 'high' };
}
