// The form for choosing a circuit. It keeps no choice of its own: it shows one, and asks for another.
import { element, find, findAll, onClick } from '../dom.ts';
import type { Choice, Typed } from './choice.ts';
import { ColourCount } from './colour-count.ts';
import { Control } from './control.ts';
import { pageDefaultsBeside, PIN_OPTIONS, ROWS, spell } from './options.ts';
import { describePins } from './pins.ts';
import { recount } from './recount.ts';
import { circuitOfWiring, WIRINGS, type Wiring } from './wirings.ts';

const ORIGINS: Partial<Record<string, string>> = {
  d5: "This game's own. Starting from nothing? Build this one.",
  d4: "This game's own, with each pin one lower than d5's.",
  wokwi: "Wokwi's tutorial",
  sik: "SparkFun Inventor's Kit, version 4",
  sik3: "SparkFun Inventor's Kit, version 3.2",
};

const OF_THE_BREADBOARD = ['WIRING', ...PIN_OPTIONS, 'LEDS_ON', 'LEDS_OFF', 'BUTTONS_TO', 'PICTURE'];

const NEEDS_A_COMPILER = 'BATTERY=1 is another program, which needs a compiler. Step 3 has its make line.';

function wiringCard(wiring: Wiring): HTMLElement {
  return element(
    'label',
    {},
    element('input', { type: 'radio', name: 'wiring', value: wiring.name, autocomplete: 'off' }),
    element('b', {}, wiring.name),
    ...(wiring === WIRINGS[0] ? [element('mark', {}, 'Recommended')] : []),
    ...describePins(circuitOfWiring(wiring)).map((pins) => element('span', {}, pins)),
    element('i', {}, ORIGINS[wiring.name] ?? ''),
  );
}

export class Form {
  private choice!: Choice;
  private readonly controls: Control[];
  private readonly colourCount = new ColourCount((colours, hasLeds) => this.changeColours(colours, hasLeds));

  constructor(private readonly choose: (choice: Choice) => void) {
    find('#own-pins').before(...WIRINGS.map(wiringCard));
    find('#wirings').addEventListener('change', ({ target }) => this.chooseWiring((target as HTMLInputElement).value));
    onClick('#use-default', () => this.chooseWiring(WIRINGS[0].name));
    this.controls = findAll('#form .fields').flatMap((holder) => {
      const rows = ROWS.filter(({ group }) => holder.id === `${group.toLowerCase()}-fields`);
      const controls = rows.map((row) => new Control(row, (text) => this.change(row.name, text)));
      holder.append(...controls.map(({ root }) => root));
      return controls;
    });
  }

  show(choice: Choice): void {
    this.choice = choice;
    const ownPins = PIN_OPTIONS.some((name) => choice.gives(name));
    const chosen = ownPins ? 'own' : choice.textOf('WIRING');
    for (const radio of findAll<HTMLInputElement>('#wirings input')) {
      radio.checked = choice.isMade && radio.value === chosen;
    }
    find('#form').hidden = !choice.isMade;
    this.colourCount.show(choice);
    for (const control of this.controls) control.show(choice);
    for (const fold of findAll<HTMLDetailsElement>('#form details:has([aria-invalid=true])')) fold.open = true;
    // Without LEDs, the next thing to fill in is the code.
    if (!choice.options.LEDS.length && !choice.isLegal) find<HTMLDetailsElement>('details:has(#prop-fields)').open = true;
    this.showStrays();
  }

  /** Nothing of the breadboard before is left, an active buzzer included. The game's and the prop's options are. */
  chooseBreadboard(typed: Typed): void {
    const old = [...OF_THE_BREADBOARD, ...(this.choice.options.SOUND.startsWith('beeper') ? ['SOUND'] : [])];
    this.choose(this.choice.with(Object.fromEntries([...old.map((name) => [name, ''] as const), ...typed])));
  }

  /** The problems that have no field to stand beside. */
  private showStrays(): void {
    const strays = this.choice.problems.filter(([name]) => !this.controls.some(({ row }) => row.name === name));
    if (this.choice.options.BATTERY) strays.push(['BATTERY', NEEDS_A_COMPILER]);
    find('#strays').replaceChildren(
      ...strays.map(([name, message]) => {
        const onclick = () => this.choose(this.choice.with({ [name]: '' }));
        return element('li', {}, `${message} `, element('button', { onclick }, 'Leave it out'));
      }),
    );
  }

  private chooseWiring(name: string): void {
    if (name === 'own') this.changePins({});
    else this.chooseBreadboard([['WIRING', name]]);
  }

  private changeColours(colours: number, hasLeds: boolean): void {
    const options = { ...this.choice.options, ...recount(this.choice.options, colours, hasLeds) };
    this.changePins({ LEDS: spell(options, 'LEDS'), BUTTONS: spell(options, 'BUTTONS') });
  }

  /** All of a breadboard's pins go into the address once one does. */
  private changePins(changes: Record<string, string>): void {
    const pins = PIN_OPTIONS.map((name) => [name, this.choice.textOf(name)] as const);
    this.choose(this.choice.with({ ...Object.fromEntries(pins), ...changes }));
  }

  /** A default stays out of the address. */
  private change(name: string, text: string): void {
    const { options } = this.choice;
    if (PIN_OPTIONS.includes(name)) return this.changePins({ [name]: text });
    // With the buttons fixed to 5 V, the picture's default follows them.
    const follows = name === 'PICTURE' && options.BUTTONS_TO === '5v' && this.choice.gives('BUTTONS_TO');
    const isDefault = !follows && text === spell(pageDefaultsBeside(options), name);
    const changed = this.choice.with({ [name]: isDefault ? '' : text });
    this.choose(changed.isMade ? changed : changed.with({ WIRING: options.WIRING }));
  }
}
