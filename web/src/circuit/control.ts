// One option in the form: its label, its boxes, and what is wrong with it.
import { element, setText } from '../dom.ts';
import type { Choice } from './choice.ts';
import { coloursIn } from './colour-count.ts';
import { COLOURS } from './colours.ts';
import { defaultsOf, PIN_OPTIONS, spell, wiringOf } from './options.ts';
import { pinMark, pinName, USABLE_PINS } from './pins.ts';
import { holdsPins, type Row } from './table.ts';
import { wordsOf } from './values.ts';

type Box = HTMLSelectElement | HTMLInputElement;

const COLOUR_LABELS = COLOURS.map((name, index) => `${index + 1} ${name}`);
/** A list of pins has a box for each. These are their labels, by how many there are. */
const PARTS: Partial<Record<number, string[]>> = { 2: ['+ leg', 'other leg'], [COLOURS.length]: COLOUR_LABELS };

const isPerColour = ({ name }: Row) => name === 'LEDS' || name === 'BUTTONS';

function boxesOf(row: Row): Box[] {
  const { name, kind, range, label } = row;
  const [, ...wording] = label.split('|');
  if (kind === 'ONE_OF' || kind === 'FLAG') {
    return [element('select', {}, ...range.map((word, place) => new Option(wording[place] ?? word, word)))];
  }
  if (!holdsPins(row)) return [element('input', { type: 'text', autocapitalize: 'off', spellcheck: false })];
  return Array.from({ length: Number(range[1]) }, (_, index) => {
    const none = new Option(name === 'BUZZER' && index ? 'GND' : 'none', 'none');
    const usable = USABLE_PINS.map((pin) => new Option(pinName(pin), pinMark(pin)));
    return element('select', {}, ...(isPerColour(row) ? [] : [none]), ...usable);
  });
}

/** The manual's words, without their links. */
function hintOf({ kind, range: [least, most], help }: Row): (Node | string)[] {
  const text = `${kind.startsWith('NUMBER') ? `${least} to ${most}. ` : ''}${help.replace(/\[(.*?)\]\(.*?\)/g, '$1')}`;
  return text.split('`').map((piece, index) => (index % 2 ? element('code', {}, piece) : piece));
}

/** A value from the address that the list lacks is added to it, so that the box tells the truth. */
function select(box: HTMLSelectElement, value: string): void {
  box.querySelector('.stray')?.remove();
  box.value = value;
  if (box.selectedIndex >= 0) return;
  box.append(element('option', { className: 'stray', selected: true, value }, value.slice(0, 12)));
}

export class Control {
  readonly root: HTMLElement;
  private readonly boxes: Box[];
  private readonly problem: HTMLElement;
  private readonly leaveOut: HTMLElement;

  constructor(readonly row: Row, changed: (text: string) => void) {
    const [name, label] = [row.name, row.label.split('|')[0]];
    this.problem = element('p', { className: 'problem', id: `${name}-problem`, role: 'alert' });
    this.leaveOut = element('button', { onclick: () => changed('') }, 'Leave it out');
    this.boxes = boxesOf(row);
    const labelled = this.boxes.map((box, index) => {
      const part = PARTS[this.boxes.length]?.[index] ?? '';
      Object.assign(box, { name, ariaLabel: `${label} ${part}`.trim(), autocomplete: 'off' });
      box.setAttribute('aria-describedby', `${name}-problem ${name}-hint`);
      box.addEventListener('change', () => changed(this.text));
      return element('label', { className: part.split(' ').at(-1) }, element('span', {}, part), box);
    });
    this.root = element(
      'div',
      { className: 'field' },
      element('p', {}, element('b', {}, label), ' ', element('code', {}, name)),
      element('div', { className: isPerColour(row) ? 'boxes per-colour' : 'boxes' }, ...labelled),
      this.problem,
      this.leaveOut,
      element('p', { className: 'hint', id: `${name}-hint` }, ...hintOf(row)),
    );
  }

  show(choice: Choice): void {
    const { name } = this.row;
    const text = choice.textOf(name);
    const shown = this.boxesShown(choice);
    const problems = choice.problems.filter(([beside]) => beside === name).map(([, message]) => message);
    this.boxes.forEach((box, index) => {
      box.parentElement!.hidden = index >= shown;
      box.ariaInvalid = String(problems.length > 0);
      if (box instanceof HTMLSelectElement) return select(box, holdsPins(this.row) && text ? (wordsOf(text)[index] ?? 'none') : text);
      box.placeholder = spell(defaultsOf(wiringOf(choice.options)), name);
      box.value = choice.gives(name) ? text : '';
    });
    setText(this.problem, problems.join(' '));
    this.leaveOut.hidden = !problems.length || !choice.gives(name) || PIN_OPTIONS.includes(name);
  }

  private boxesShown(choice: Choice): number {
    if (this.row.name === 'LEDS' && !choice.options.LEDS.length) return 0;
    return isPerColour(this.row) ? coloursIn(choice) : this.boxes.length;
  }

  private get text(): string {
    const [first, ...others] = this.boxes.map(({ value }) => value.trim());
    return first === 'none' ? first : [first, ...others.filter((value) => value !== 'none')].join();
  }
}
