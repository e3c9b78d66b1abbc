// Makes an image from the one compiled game, by writing its options block. docs/architecture.md has the layout.
import { crcOf, word } from '../bytes.ts';
import { patchHex } from '../image.ts';
import { changedOptions, KINDS, wiringOf, type Options } from './options.ts';
import { A0 } from './pins.ts';

const BLOCK_ADDRESS = 0x68;
const NO_PIN = 0xff;
const PACKED_STEPS_SIZE = 25;

export interface Image {
  /** As `make firmware` names it. */
  file: string;
  hex: string;
}

const padded = (pins: number[], length: number) => Array.from({ length }, (_, index) => pins[index] ?? NO_PIN);

/** Four steps to a byte, the first in the lowest bits. */
function packed(steps: number[]): number[] {
  return Array.from({ length: PACKED_STEPS_SIZE }, (_, index) =>
    steps.slice(4 * index, 4 * index + 4).reduceRight((byte, step) => (byte << 2) | (step - 1), 0),
  );
}

/** The settings that the board has until others are chosen, laid out as in its EEPROM. */
export function defaultSettings(options: Options): number[] {
  const place = (name: 'GAME' | 'STYLE' | 'SOUND') => KINDS[name].words!.indexOf(options[name]);
  return [place('GAME'), place('STYLE'), options.SEQUENCE.length || options.LENGTH, place('SOUND'), ...word(options.SEED)];
}

function blockOf(options: Options): number[] {
  const { LEDS, BUTTONS, BUZZER, WIN_PIN, ARM_PIN, BUTTONS_TO, SEQUENCE, CODE } = options;
  const fixed = BUTTONS_TO !== 'auto';
  const flags = [
    (fixed ? BUTTONS_TO : wiringOf(options).buttonsTo) === 'gnd',
    fixed,
    options.LEDS_ON === 'low',
    options.LEDS_OFF === 'driven',
    options.LOCKED,
    options.WIN_ACTIVE === 'low',
  ];
  const pins = [padded(LEDS, 4), padded(BUTTONS, 4), padded(BUZZER, 2), padded(WIN_PIN, 1), padded(ARM_PIN, 1)].flat();
  const config = [...defaultSettings(options), LEDS.length, ...pins, A0, ...flags.map(Number), ...word(options.WIN_MS)];
  const steps = [...SEQUENCE, ...CODE];
  const block = [...config, options.START, Number(CODE.length > 0), steps.length, ...packed(steps)];
  return [...block, ...crcOf(block)];
}

/** The options must be legal, and not a battery's: that image is another program. */
export function makeImage(gameHex: string, options: Options): Image {
  const file = `simon-${changedOptions(options).length ? 'custom' : options.WIRING}.hex`;
  return { file, hex: patchHex(gameHex, BLOCK_ADDRESS, blockOf(options)) };
}
