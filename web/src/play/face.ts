// Shows the board's state on the pads, and on the parts beside them.
import '@wokwi/elements/dist/esm/arduino-uno-element.js';
import '@wokwi/elements/dist/esm/buzzer-element.js';
import '@wokwi/elements/dist/esm/led-element.js';
import '@wokwi/elements/dist/esm/pushbutton-element.js';
import type { BuzzerElement, LEDElement, PushbuttonElement } from '@wokwi/elements';
import type { Circuit } from '../circuit/circuit.ts';
import { COLOURS, type ColourName } from '../circuit/colours.ts';
import { pinName } from '../circuit/pins.ts';
import { element, find, setText } from '../dom.ts';
import type { Board } from '../emulator/board.ts';
import { wedgeStyle } from './wedge.ts';

declare global {
  interface HTMLElementTagNameMap {
    'wokwi-led': LEDElement;
    'wokwi-pushbutton': PushbuttonElement;
  }
}

/** A colour's pad on the toy, and its LED and button beside the Uno. */
function addColour(color: ColourName, index: number) {
  const number = String(index + 1);
  const pad = element('button', { className: `pad ${color}`, ariaLabel: `${number} ${color}` }, element('span', {}, number));
  const [led, button] = [element('wokwi-led', { color }), element('wokwi-pushbutton', { color, inert: true })];
  const [ledPin, buttonPin] = [element('small', {}), element('small', {})];
  const parts = element('div', {}, led, ledPin, button, buttonPin);
  pad.dataset.button = parts.dataset.button = number;
  find('#hub').before(pad);
  find('#buzzer').before(parts);
  return { pad, parts, led, button, ledPin, buttonPin };
}

const colours = COLOURS.map(addColour);
const buzzer = find<BuzzerElement>('wokwi-buzzer');

/** With no board, the power is off. */
export function showBoard(board: Board | undefined, down: number): void {
  const lit = board?.leds ?? 0;
  colours.forEach(({ pad, led, button }, index) => {
    led.value = pad.classList.toggle('lit', Boolean(lit & (1 << index)));
    button.pressed = pad.classList.toggle('down', Boolean(down & (1 << index)));
  });
  buzzer.hasSignal = Boolean(board?.pitch);
  setText(find('#lit'), colours.flatMap(({ pad, led }) => (led.value ? pad.dataset.button : [])).join(' '));
  const open = find('#lock').classList.toggle('open', Boolean(board?.winPinActive));
  setText(find('#lock'), open ? 'Lock open' : 'Lock shut');
}

/** Shows the parts that the circuit has, each with its pins. */
export function showCircuit(circuit: Circuit): void {
  const { leds, buttons } = circuit;
  const names = (pins: number[]) => pins.map(pinName).join(' ');
  colours.forEach(({ pad, parts, led, ledPin, buttonPin }, index) => {
    pad.hidden = parts.hidden = index >= buttons.length;
    pad.style.cssText = pad.hidden ? '' : wedgeStyle(index + 1, buttons.length);
    led.hidden = !leds.length;
    setText(ledPin, names(leds.slice(index, index + 1)));
    setText(buttonPin, names(buttons.slice(index, index + 1)));
  });
  find('#toy').className = buttons.length === 4 ? 'quarters' : 'wedges';
  find('#toy').classList.toggle('unlit', !leds.length);
  find('#parts').classList.toggle('crowded', buttons.length > 4);
  find('#buzzer').hidden = !circuit.buzzer.length;
  setText(find('#buzzer small'), names(circuit.buzzer));
  setText(find('#last-key'), String(buttons.length));
  find('#lock').hidden = circuit.winPin === undefined;
  find('#arming').hidden = circuit.armPin === undefined;
}
