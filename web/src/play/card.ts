// The menu's card. A click on an entry sends the command that does the same, and the settings in force are marked.
import { MENU_BUTTONS } from '../circuit/colours.ts';
import type { Options } from '../circuit/options.ts';
import { element, find, findAll, onClick, setText } from '../dom.ts';
import type { Answered } from './follower.ts';

/** The menu opens when this button is held with the first. */
export const chordEndOf = ({ BUTTONS }: Options) => Math.min(BUTTONS.length, MENU_BUTTONS);

const hasMenu = ({ LEDS }: Options) => LEDS.length > 2;

function noteFor({ LEDS, BUTTONS, LOCKED }: Options): string {
  if (LOCKED) return 'This image is locked, so it has no menu.';
  if (!LEDS.length) return 'With no LEDs, the buttons have no menu. A click still works.';
  if (BUTTONS.length === 2) return 'With two colours, the buttons have no menu. A click still works.';
  if (BUTTONS.length === 3) return 'Three buttons reach only the entries with no 4. A click reaches all.';
  return BUTTONS.length > MENU_BUTTONS ? `The menu uses only buttons 1 to ${MENU_BUTTONS}.` : '';
}

export class Card {
  private readonly entries: HTMLButtonElement[];
  private readonly confirm = find<HTMLDialogElement>('#confirm');

  constructor(private readonly ask: (command: string, answered: Answered) => void, holdChord: () => void) {
    for (const row of findAll('#menu [data-sets]')) {
      for (const cell of findAll('td', row)) {
        const value = cell.textContent!.trim();
        const name = row.dataset.sets;
        const setting = `${name} ${value}`;
        cell.replaceChildren(element('button', { name, value: `set ${setting}`, ariaLabel: setting }, value));
      }
    }
    this.entries = findAll('#menu table button[value]');
    for (const entry of this.entries) entry.addEventListener('click', () => this.send(entry.value, () => this.say('')));
    // The chord goes down in the pause before a new game, where it is no move.
    onClick('#open', () => this.send('new', holdChord));
    onClick('#clear', () => this.confirm.showModal());
    onClick('#confirm [value=clear]', () => this.send('clear scores', () => this.say('The records were cleared.')));
    onClick('#confirm [value=keep]', () => this.say('The records were kept.'));
  }

  /** Shows only what this image's menu has. */
  fit(options: Options): void {
    const { LOCKED, CODE } = options;
    find<HTMLFieldSetElement>('#menu').disabled = LOCKED;
    setText(find('#open'), `Open: hold 1 + ${chordEndOf(options)}`);
    // Every press counts towards a code, so there the chord would be two moves.
    find('#open').hidden = CODE.length > 0 || !hasMenu(options);
    this.say(noteFor(options));
  }

  mark(settings: ReadonlyMap<string, string>): void {
    for (const entry of this.entries.filter(({ name }) => name)) {
      entry.ariaPressed = String(settings.get(entry.name) === entry.textContent);
    }
  }

  private send(command: string, done: () => void): void {
    this.ask(command, (refusal) => (refusal ? this.say(`The board says: ${refusal}.`) : done()));
  }

  private say(words: string): void {
    setText(find('#card-note'), words);
  }
}
