// The pins for another count of colours, so that a beginner need not look for free ones.
import { wiringOf, type Options } from './options.ts';
import { A0, USABLE_PINS } from './pins.ts';

/** The analog pins come first, which keeps the buttons in a row and leaves D13 for an LED. */
const BUTTON_PINS = [...USABLE_PINS.filter((pin) => pin >= A0), ...USABLE_PINS.filter((pin) => pin < A0 && pin !== 13)];

/**
 * The colours that stay keep their pins, and new ones get free pins: the named wiring's own if they can.
 * When none is free they take another part's, and the form then says which part must move.
 */
export function recount(options: Options, colours: number, hasLeds: boolean): Record<'LEDS' | 'BUTTONS', number[]> {
  const { LEDS, BUTTONS, BUZZER, WIN_PIN, ARM_PIN } = options;
  const wiring = wiringOf(options);
  const [leds, buttons] = [LEDS.slice(0, hasLeds ? colours : 0), BUTTONS.slice(0, colours)];
  const ofOtherParts = [...BUZZER, ...WIN_PIN, ...ARM_PIN];
  const nextOf = (candidates: number[]) => {
    const left = candidates.filter((pin) => !leds.includes(pin) && !buttons.includes(pin));
    return left.find((pin) => !ofOtherParts.includes(pin)) ?? left[0];
  };
  while (buttons.length < colours) buttons.push(nextOf([...wiring.buttons, ...BUTTON_PINS]));
  while (hasLeds && leds.length < colours) leds.push(nextOf([...wiring.leds, ...USABLE_PINS]));
  return { LEDS: leds, BUTTONS: buttons };
}
