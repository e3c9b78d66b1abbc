// Find my pins: flashes the finder, shows its dialogue, and passes on its answer. docs/finder.md has its lines.
import { element, find, goTo, onClick, setText } from '../dom.ts';
import { FINDER_HEX } from '../programs.ts';
import { Status } from './status.ts';
import type { Listener, Usb } from './usb.ts';
import { Verdict } from './verdict.ts';

export class Finder implements Listener {
  private readonly status = new Status('#finder-status');
  private readonly problems = new Verdict('#finder-problems', /^Problem: /);
  private readonly log = find('#finder [role=log]');
  private answered = false;

  constructor(private readonly usb: Usb, private readonly found: (options: string) => void) {
    onClick('#find', () => {
      find('#finder').hidden = false;
      goTo('#finder');
    });
    onClick('#flash-finder', () => this.start());
  }

  hear(line: string): void {
    // Noise from the reset can come before it.
    if (line.includes('Simon pin finder')) this.forget();
    this.log.append(`${line}\n`);
    this.log.scrollTop = this.log.scrollHeight;
    if (line.startsWith('Step ')) this.beginStep(line);
    this.problems.hear(line);
    if (line.startsWith('> ')) setText(find('#instruction'), line.slice(2));
    const [, options] = /^ {2}make flash (.+)$/.exec(line) ?? [];
    if (options) this.finish(options);
  }

  disconnected(): void {
    if (this.answered) return;
    setText(find('#instruction'), '');
    this.status.fail('The board was disconnected before the finder was done. Plug it in, and flash the finder again.');
  }

  forget(): void {
    this.answered = false;
    this.problems.clear();
    this.status.say('');
    for (const part of [this.log, find('#instruction')]) part.replaceChildren();
  }

  private start(): Promise<void> {
    return this.usb.attempt(this.status, async (attempt) => {
      await this.usb.flash(attempt, FINDER_HEX, this.status);
      this.status.say('The finder is on the board. If no instruction comes, press its reset button.');
      await this.usb.listen(attempt, this);
    });
  }

  private beginStep(heading: string): void {
    this.status.say(heading);
    this.problems.clear();
  }

  private finish(options: string): void {
    this.answered = true;
    this.found(options);
    this.status.say(`Found: ${options}`);
    find('#instruction').replaceChildren(
      'Your pins are in the form below. The board still has the finder, so next ',
      element('a', { href: '#flash' }, 'flash the game'),
      '.',
    );
  }
}
