// The parts of the circuit and their values.

import type { Circuit, Level } from '../src/circuit/circuit.ts';
import { INK, PAPER } from './svg.ts';

/** (5 V - 1.8 V) / 220 Ω is 15 mA through a red LED. A pin should give 20 mA at most. */
export const LED_OHMS = 220;
/** 5 V / 330 Ω is 15 mA, however low the resistance of the buzzer's own coil. */
export const BUZZER_OHMS = 330;
/** A pull-up or a pull-down. */
export const PULL_OHMS = 10000;

/** A colour to draw with, and one that can be read on it. */
export interface Paint {
  fill: string;
  ink: string;
}

export const BUZZER_PAINT = { fill: '#8b3fd1', ink: PAPER };
export const WIN_PAINT = { fill: '#8a5a2b', ink: PAPER };
export const ARM_PAINT = { fill: '#f9a8d4', ink: INK };
export const GND_PAINT = { fill: '#30343a', ink: PAPER };
export const FIVE_VOLTS_PAINT = { fill: '#f97316', ink: '#000' };

const COLOURS = [
  { name: 'green', fill: '#14873a', ink: PAPER },
  { name: 'red', fill: '#dc2626', ink: PAPER },
  { name: 'yellow', fill: '#facc15', ink: INK },
  { name: 'blue', fill: '#2563eb', ink: PAPER },
];

/** Each colour of the game, with its number and its two pins. */
export function coloursOf({ leds, buttons }: Pick<Circuit, 'leds' | 'buttons'>) {
  return COLOURS.slice(0, leds.length).map((colour, index) => ({
    ...colour,
    number: index + 1,
    led: leds[index],
    button: buttons[index],
  }));
}

export type Colour = ReturnType<typeof coloursOf>[number];

const DIGIT_BANDS = [
  'black',
  'brown',
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'violet',
  'grey',
  'white',
];

/** The colour code: two digits, then the number of zeros. */
export function bandsOf(ohms: number): string[] {
  const digits = String(ohms);
  return [digits[0], digits[1], digits.length - 2].flatMap(
    (digit) => DIGIT_BANDS[Number(digit)] ?? [],
  );
}

export function formatOhms(ohms: number): string {
  return ohms < 1000 ? `${String(ohms)} Ω` : `${String(ohms / 1000)} kΩ`;
}

/** Those on the breadboard. A driver's own are listed with it. */
export function resistorsFor({ leds, buzzer, way, lamps }: Circuit) {
  return [
    { count: lamps ? 0 : leds.length, ohms: LED_OHMS, purpose: 'for the LEDs' },
    { count: buzzer.length ? 1 : 0, ohms: BUZZER_OHMS, purpose: 'for the buzzer' },
    { count: way === 'gnd' ? 0 : leds.length, ohms: PULL_OHMS, purpose: 'for the buttons' },
  ].filter(({ count }) => count > 0);
}

/** One that sounds on a low goes from 5 V to its pin. */
export const buzzerIsOnFiveVolts = ({ buzzer, beepsOn }: Circuit) => buzzer.length === 1 && beepsOn === 'low';

export function needsFiveVolts(circuit: Circuit): boolean {
  const { way, ledsOn, winPin, winActive } = circuit;
  return way !== 'gnd' || ledsOn === 'low' || buzzerIsOnFiveVolts(circuit) || (winPin !== undefined && winActive === 'low');
}

function countWires(circuit: Circuit): number {
  const { leds, buzzer, way, lamps, ledsOn, winPin, winActive, armPin } = circuit;
  // Each part has a wire from its pin, and one to a rail or a second pin. A driver that switches on a low needs 5 V too.
  const ofDriver = (on: Level) => (on === 'low' ? 3 : 2);
  const toParts = [
    leds.length * (2 + (lamps ? ofDriver(ledsOn) : 2)),
    buzzer.length ? 2 : 0,
    winPin === undefined ? 0 : ofDriver(winActive),
    armPin === undefined ? 0 : 2,
  ];
  const toRails = [1, needsFiveVolts(circuit) ? 1 : 0, way === 'gnd' ? 0 : 1];
  return [...toParts, ...toRails].reduce((sum, count) => sum + count);
}

const DRIVERS = {
  high: 'a logic-level MOSFET, a 330 Ω for its gate and a 10 kΩ to GND',
  low: 'a 5 V module that switches on a low, and a 10 kΩ to 5 V',
};

/** What to take from the kit, one line a part. */
export function partsList(circuit: Circuit): string[] {
  const { leds, buzzer, lamps, ledsOn, winPin, winActive, armPin } = circuit;
  const colours = coloursOf(circuit).map(({ name }) => name).join(', ');
  const [ofLamps, ofLock] = [lamps ? leds.length : 0, Number(winPin !== undefined)];
  const parts: [count: number, part: string][] = [
    [1, 'Arduino Uno or Nano, with its USB cable'],
    [1, 'breadboard, half size or larger'],
    [leds.length, `${lamps ? 'lamp' : 'LED'}: ${colours}`],
    [ofLamps, `lamp driver: ${DRIVERS[ledsOn]}`],
    [Number(lamps), 'DC supply for the lamps'],
    [leds.length, 'push button, 6 mm, with four legs'],
    [Number(buzzer.length > 0), `${circuit.beepsOn ? 'active' : 'passive'} buzzer`],
    ...resistorsFor(circuit).map(({ count, ohms, purpose }): [number, string] => [
      count,
      `${formatOhms(ohms)} resistor (${bandsOf(ohms).join(', ')}) ${purpose}`,
    ]),
    [ofLock, 'lock, with a flyback diode (1N4007) and a DC supply of its own'],
    [ofLock, `lock driver: ${DRIVERS[winActive]}`],
    [Number(armPin !== undefined), 'arming switch, or a relay contact'],
    [countWires(circuit), 'jumper wire'],
  ];
  return parts.filter(([count]) => count > 0).map(([count, part]) => `${count} × ${part}`);
}
