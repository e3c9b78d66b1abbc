// The serial monitor of a real board that runs the game, with the wiring check's prompts and verdict.
import { find, onClick, setText } from '../dom.ts';
import { Monitor } from '../monitor.ts';
import type { Attempt } from './link.ts';
import type { Listener, Usb } from './usb.ts';
import { Verdict } from './verdict.ts';

/** A bootloader hands over in under two seconds. */
const GREETING_MS = 4000;
const SILENT =
  'The port is open, but the game has not greeted. If a flash broke off, or the board has another sketch, ' +
  'flash it again. Otherwise press its reset button.';

/** By how the board's line starts. */
const NEXT_STEPS = [
  ['All is well', 'Your board is ready. Press any of its buttons to play.'],
  ['Fix:', 'Unplug the board to mend it. Then press Monitor only, and check again.'],
  ['Error: not while it is disarmed', 'The prop is not armed. Close its arming switch, and try again.'],
  ['Error: not while it is solved', 'The prop is solved. Type restart if it has a master, or else disarm or reset it. Then try again.'],
  ['Error: not while it is waiting', 'The prop is waiting after wrong codes. Try again when the wait is over.'],
];

export class Checker implements Listener {
  private readonly monitor = new Monitor(find('#real-monitor'), (command) => this.send(command));
  private readonly verdict = new Verdict('#verdict', /^(Fix|Warning|Error: bad options)/, /^All is well/);
  /** Commands wait here for the game's greeting, or the bootloader would swallow them. */
  private waiting?: string[];
  /** The line that goes before a second request, which would otherwise look like the first. */
  private taken = '';
  private silence?: ReturnType<typeof setTimeout>;

  constructor(private readonly usb: Usb) {
    onClick('#check', () => this.monitor.send('check'));
    onClick('#disconnect', () => usb.disconnect());
  }

  forget(): void {
    this.monitor.clear();
    this.verdict.clear();
    this.say('No board is connected.');
  }

  async connect(attempt: Attempt): Promise<void> {
    this.waiting = [];
    await this.usb.listen(attempt, this);
    find<HTMLFieldSetElement>('#real-monitor fieldset').disabled = false;
    find('#test').scrollIntoView({ block: 'nearest' });
    if (!this.waiting) return;
    this.say('Waiting for the board to start…');
    this.silence = setTimeout(() => this.say(SILENT), GREETING_MS);
  }

  hear(line: string): void {
    this.monitor.show(line);
    if (line.startsWith('Wiring check.')) this.verdict.clear();
    this.verdict.hear(line);
    if (line.startsWith('High score:')) this.greeted();
    else if (/^(Wiring check\.|LED \d .* is lit|Press button \d|Now a low)/.test(line)) this.say(this.taken + line);
    this.taken = line.startsWith('Got a press') ? `${line} ` : '';
    const [, nextStep] = NEXT_STEPS.find(([start]) => line.startsWith(start)) ?? [];
    if (nextStep) this.say(nextStep);
  }

  disconnected(): void {
    clearTimeout(this.silence);
    find<HTMLFieldSetElement>('#real-monitor fieldset').disabled = true;
    this.say('The board is disconnected. Press Monitor only to connect it again.');
  }

  private greeted(): void {
    const commands = this.waiting ?? [];
    this.waiting = undefined;
    clearTimeout(this.silence);
    this.say('The game is running. Check that the pins below are yours, then run the wiring check.');
    for (const command of commands) this.send(command);
  }

  private send(command: string): void {
    if (this.waiting) this.waiting.push(command);
    else this.usb.send(`${command}\n`);
  }

  private say(words: string): void {
    setText(find('#connection'), words);
  }
}
