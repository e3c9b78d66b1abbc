// One option in the form: its label, its boxes, and what is wrong with it.
import { element, setText } from '../dom.ts';
import type { Choice } from './choice.ts';
import type { Field } from './fields.ts';
import { defaultsOf, isPinOption, KINDS, spell, wiringOf } from './options.ts';
import { pinMark, pinName, USABLE_PINS } from './pins.ts';
import { wordsOf } from './values.ts';

type Box = HTMLSelectElement | HTMLInputElement;

function boxesOf({ name, pins, wording }: Field): Box[] {
  const { words } = KINDS[name];
  if (words) return [element('select', {}, ...words.map((word) => new Option(wording?.[word] ?? word, word)))];
  if (!pins) return [element('input', { type: 'text', autocapitalize: 'off', spellcheck: false })];
  return pins.labels.map((_, index) => {
    const none = new Option(name === 'BUZZER' && index ? 'GND' : 'none', 'none');
    const usable = USABLE_PINS.map((pin) => new Option(pinName(pin), pinMark(pin)));
    return element('select', {}, ...(index < pins.required ? [] : [none]), ...usable);
  });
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

  constructor(readonly field: Field, changed: (text: string) => void) {
    const { name, label, hint = '', pins } = field;
    this.problem = element('p', { className: 'problem', id: `${name}-problem`, role: 'alert' });
    this.leaveOut = element('button', { onclick: () => changed('') }, 'Leave it out');
    this.boxes = boxesOf(field);
    const labelled = this.boxes.map((box, index) => {
      const part = pins?.labels[index] ?? '';
      Object.assign(box, { name, ariaLabel: `${label} ${part}`.trim(), autocomplete: 'off' });
      box.setAttribute('aria-describedby', `${name}-problem ${name}-hint`);
      box.addEventListener('change', () => changed(this.text));
      return element('label', { className: part.split(' ').at(-1) }, element('span', {}, part), box);
    });
    this.root = element(
      'div',
      { className: 'field' },
      element('p', {}, element('b', {}, label), ' ', element('code', {}, name)),
      element('div', { className: 'boxes' }, ...labelled),
      this.problem,
      this.leaveOut,
      element('p', { className: 'hint', id: `${name}-hint` }, hint),
    );
  }

  show(choice: Choice): void {
    const { name, pins } = this.field;
    const text = choice.textOf(name);
    const problems = choice.problems.filter(([beside]) => beside === name).map(([, message]) => message);
    this.boxes.forEach((box, index) => {
      box.ariaInvalid = String(problems.length > 0);
      if (box instanceof HTMLSelectElement) return select(box, pins && text ? (wordsOf(text)[index] ?? 'none') : text);
      box.placeholder = spell(defaultsOf(wiringOf(choice.options)), name);
      box.value = choice.gives(name) ? text : '';
    });
    setText(this.problem, problems.join(' '));
    this.leaveOut.hidden = !problems.length || !choice.gives(name) || isPinOption(name);
  }

  private get text(): string {
    const [first, ...others] = this.boxes.map(({ value }) => value.trim());
    return first === 'none' ? first : [first, ...others.filter((value) => value !== 'none')].join();
  }
}
