// Random legal circuits.
import { WAYS, type Circuit } from '../src/circuit/circuit.ts';
import { USABLE_PINS } from '../src/circuit/pins.ts';
import type { Dice } from './dice.ts';

export function randomCircuit(dice: Dice): Circuit {
  const colours = dice.pick([3, 4, 4]);
  const unlit = [...USABLE_PINS];
  const leds = dice.take(unlit, colours);
  const free = unlit.filter((pin) => pin !== 13);
  return {
    leds,
    buttons: dice.take(free, colours),
    buzzer: dice.take(free, dice.below(3)),
    beepsOn: dice.pick([undefined, 'high', 'low']),
    way: dice.pick(WAYS),
    ledsOn: dice.oneIn(3) ? 'low' : 'high',
    lamps: dice.oneIn(4),
    winPin: dice.take(free, Number(dice.oneIn(3)))[0],
    winActive: dice.pick(['high', 'low']),
    armPin: dice.take(free, Number(dice.oneIn(3)))[0],
  };
}
