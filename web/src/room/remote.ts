// Follows a real prop over the port. It sends nothing but `follow` and the game master's orders.
import type { Attempt } from '../flash/link.ts';
import type { Listener, Usb } from '../flash/usb.ts';
import { absent, heard, isGreeting, roomOf, type Prop } from './prop.ts';
import { readRoom } from './room.ts';

/** Longer than a bootloader takes to hand over, since that would swallow the question. */
const ASK_EVERY_MS = 3000;

export class Remote implements Listener {
  /** The best answer to the latest `follow`. There is none before the first, when lines may be from before a reset. */
  private answer?: 'none' | 'other' | 'room';
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly usb: Usb, private readonly update: (change: (prop: Prop) => Prop) => void) {}

  async connect(attempt: Attempt): Promise<void> {
    this.answer = undefined;
    this.update(() => absent('disconnected'));
    await this.usb.listen(attempt, this, { reset: false });
    this.update(() => absent('starting'));
    this.restartTimer();
  }

  hear(line: string): void {
    if (isGreeting(line)) {
      this.ask();
      this.restartTimer();
    }
    if (!this.answer) return;
    if (readRoom(line)) this.answer = 'room';
    else if (this.answer === 'none' && /^(Now|Error): /.test(line)) this.answer = 'other';
    this.update((prop) => heard(prop, line));
  }

  disconnected(): void {
    clearInterval(this.timer);
    this.update((prop) => absent('unplugged', prop));
  }

  forget(): void {
    this.update(() => absent('disconnected'));
  }

  private restartTimer(): void {
    clearInterval(this.timer);
    this.timer = setInterval(() => this.askAgain(), ASK_EVERY_MS);
  }

  // A board can lose its power while its port stays open, and a greeting can be garbled.
  private askAgain(): void {
    const { answer } = this;
    if (answer && answer !== 'room') this.update((prop) => absent(answer === 'other' && !roomOf(prop) ? 'no master' : 'silent', prop));
    this.ask();
  }

  private ask(): void {
    this.answer = 'none';
    this.usb.send('follow\n');
  }
}
