// What is on a breadboard: all that its picture and the virtual board need to know.

/** Where each button's far leg goes. `pull-ups` go to GND too, and `5v` has pull-downs. */
export const WAYS = ['gnd', 'pull-ups', '5v'] as const;
export type Way = (typeof WAYS)[number];
export type Level = 'high' | 'low';

/** Pins have their Arduino numbers, and lists go in the order of the colours. */
export interface Circuit {
  /** Of the named wiring that has these pins. */
  name?: string;
  /** Empty for a code on buttons with no lights. */
  leds: number[];
  buttons: number[];
  /** The pin that swings, then that of the other leg if it is not on GND. Empty for no buzzer. */
  buzzer: number[];
  /** The level that sounds an active buzzer. A passive one has none. */
  beepsOn?: Level;
  way: Way;
  ledsOn: Level;
  /** Each LED's pin goes to a lamp's driver. */
  lamps: boolean;
  winPin?: number;
  winActive: Level;
  armPin?: number;
}
