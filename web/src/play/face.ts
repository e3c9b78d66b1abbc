// Shows the board's state on the pads, and on the parts beside them.
import '@wokwi/elements/dist/esm/arduino-uno-element.js';
import '@wokwi/elements/dist/esm/buzzer-element.js';
import '@wokwi/elements/dist/esm/led-element.js';
import '@wokwi/elements/dist/esm/pushbutton-element.js';
import type { BuzzerElement, LEDElement, PushbuttonElement } from '@wokwi/elements';
import type { Circuit } from '../circuit/circuit.ts';
import { pinName } from '../circuit/pins.ts';
import { find, findAll, setText } from '../dom.ts';
import type { Board } from '../emulator/board.ts';

const pads = findAll<HTMLButtonElement>('.pad');
const leds = findAll<LEDElement>('wokwi-led');
const buttons = findAll<PushbuttonElement>('wokwi-pushbutton');
const buzzer = find<BuzzerElement>('wokwi-buzzer');

/** With no board, the power is off. */
export function showBoard(board: Board | undefined, down: number): void {
  const lit = board?.leds ?? 0;
  pads.forEach((pad, index) => {
    leds[index].value = pad.classList.toggle('lit', Boolean(lit & (1 << index)));
    buttons[index].pressed = pad.classList.toggle('down', Boolean(down & (1 << index)));
  });
  buzzer.hasSignal = Boolean(board?.pitch);
  setText(find('#lit'), pads.flatMap((pad, index) => (leds[index].value ? pad.dataset.button : [])).join(' '));
  const open = find('#lock').classList.toggle('open', Boolean(board?.winPinActive));
  setText(find('#lock'), open ? 'Lock open' : 'Lock shut');
}

/** Shows the parts that the circuit has, each with its pins. */
export function showCircuit(circuit: Circuit): void {
  const colours = pads.map((_, index) => [circuit.leds.slice(index, index + 1), circuit.buttons.slice(index, index + 1)]);
  const pins = [...colours.flat(), circuit.buzzer];
  findAll('#parts small').forEach((label, index) => {
    setText(label, pins[index].map(pinName).join(' '));
    label.parentElement!.hidden = !pins[index].length;
  });
  pads.forEach((pad, index) => (pad.disabled = index >= circuit.leds.length));
  setText(find('#last-key'), String(circuit.leds.length));
  find('#lock').hidden = circuit.winPin === undefined;
  find('#arming').hidden = circuit.armPin === undefined;
}
