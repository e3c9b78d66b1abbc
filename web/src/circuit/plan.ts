// The chosen circuit's picture, its parts, and the schematics of its drivers.
import { drawCircuit } from '../../pictures/draw.ts';
import { drawLamp } from '../../pictures/lamp.ts';
import { drawMosfetLock, drawRelayLock } from '../../pictures/lock.ts';
import { partsList } from '../../pictures/parts.ts';
import { element, find } from '../dom.ts';
import type { Choice } from './choice.ts';
import type { Circuit } from './circuit.ts';
import { describePins } from './pins.ts';

const READABLE_SCALE = 0.8;

/** A click on the picture fills the screen with it, at a size where each hole can be read. */
function figure(svg: string, alt: string): HTMLElement {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const [, width] = /viewBox="0 0 (\d+)/.exec(svg)!;
  const onclick = () => {
    Object.assign(find('#enlarged img'), { src, alt });
    find('#enlarged img').style.minWidth = `${READABLE_SCALE * Number(width)}px`;
    find<HTMLDialogElement>('#enlarged').showModal();
  };
  return element('button', { className: 'figure', onclick }, element('img', { src, alt }), element('span', {}, 'Enlarge'));
}

function figuresOf(circuit: Circuit): HTMLElement[] {
  const { lamps, ledsOn, winPin, winActive } = circuit;
  const lock = winActive === 'high' ? drawMosfetLock : drawRelayLock;
  return [
    figure(drawCircuit(circuit), `The breadboard: ${describePins(circuit).join(', ')}`),
    ...(lamps && ledsOn === 'high' ? [figure(drawLamp(), "A lamp's driver")] : []),
    ...(winPin === undefined ? [] : [figure(lock(), "The lock's driver")]),
  ];
}

export function showPlan({ isMade, isLegal, circuit }: Choice): void {
  find('#plan').hidden = !(isMade && isLegal);
  find('#no-plan').hidden = isMade;
  find('#bad-plan').hidden = isLegal;
  if (!(isMade && isLegal)) return;
  find('#lock-warning').hidden = circuit.winPin === undefined;
  find('#figures').replaceChildren(...figuresOf(circuit));
  find('#list').replaceChildren(...partsList(circuit).map((part) => element('li', {}, part)));
}
