// The one port that the page uses at a time, for the finder, the game or the control panel.
import { findAll } from '../dom.ts';
import { imageBytes } from '../image.ts';
import { Lines } from '../lines.ts';
import { BoardError, BRLTTY, Link, type Attempt } from './link.ts';
import type { Status } from './status.ts';
import { upload } from './stk500.ts';

const CONSOLE_BAUD = 9600;
const HALF_WRITTEN = 'Part of the program was written, so the board will not run until a flash succeeds. It is unharmed.';
const NO_PORT = `No port was chosen. If the list was empty:
• Try another USB cable: some carry only power.
• ${BRLTTY}
• If Chromium is a snap, as on Ubuntu, run: sudo snap connect chromium:raw-usb
• Chrome on Android often lists no USB ports. Flash from a computer.`;

export const hasWebSerial = 'serial' in navigator;

/** Whoever has the board's serial line. */
export interface Listener {
  hear(line: string): void;
  disconnected(): void;
  /** What one board said must never be taken for the next one's. */
  forget(): void;
}

export class Usb {
  private link?: Link;
  private listener?: Listener;
  private halfWritten = false;

  /** Asks for a port, and does `work` with it until that ends, fails or is cancelled. */
  async attempt(status: Status, work: (attempt: Attempt) => Promise<void>): Promise<void> {
    const controls = findAll<HTMLFieldSetElement>('.port-actions');
    const focused = document.activeElement as HTMLElement;
    for (const control of controls) control.disabled = true;
    this.halfWritten = false;
    try {
      const port = await navigator.serial.requestPort();
      await untilCancelled(status.cancel, async (cancelled) => {
        await this.disconnect();
        this.listener?.forget();
        await work({ port, cancelled });
      });
    } catch (error) {
      this.report(status, error as Error);
    }
    for (const control of controls) control.disabled = false;
    if (document.activeElement === document.body) focused.focus({ preventScroll: true });
  }

  async flash(attempt: Attempt, hex: string, status: Status): Promise<void> {
    status.say('Looking for the board…', 0);
    await upload(attempt, imageBytes(hex), (step, fraction) => {
      attempt.cancelled.throwIfAborted();
      this.halfWritten = true;
      status.say(`${step}…`, fraction);
    });
    this.halfWritten = false;
  }

  /** With a reset, `listener` hears the board from its first word, and nothing from before. Opening the port may reset it anyway. */
  async listen(attempt: Attempt, listener: Listener, { reset } = { reset: true }): Promise<void> {
    this.listener = listener;
    const decoder = new TextDecoder();
    let lines = reset ? undefined : new Lines();
    const link = await Link.open(attempt, CONSOLE_BAUD, (bytes) => {
      for (const line of lines?.take(decoder.decode(bytes, { stream: true })) ?? []) listener.hear(line);
    });
    try {
      if (reset) await link.resetBoard(() => (lines = new Lines()));
    } catch (error) {
      await link.close();
      throw error;
    }
    attempt.cancelled.throwIfAborted();
    this.link = link;
    void link.ended.then(() => {
      if (this.link === link) this.link = undefined;
      listener.disconnected();
      return link.close();
    });
  }

  /** A write fails only when the board has gone, which its listener is told. */
  send(text: string): void {
    this.link?.write(new TextEncoder().encode(text)).catch(() => this.disconnect());
  }

  async disconnect(): Promise<void> {
    await this.link?.close();
  }

  private report(status: Status, error: Error): void {
    if (error.name === 'NotFoundError' && this.link) return status.say('No port was chosen. The board is still connected.');
    status.fail([explain(error), ...(this.halfWritten ? [HALF_WRITTEN] : [])].join('\n'));
  }
}

// A driver may never answer, so cancelling does not wait for the work to notice.
async function untilCancelled(button: HTMLElement, work: (cancelled: AbortSignal) => Promise<void>): Promise<void> {
  const canceller = new AbortController();
  button.hidden = false;
  await new Promise<void>((resolve, reject) => {
    button.onclick = () => {
      reject(new BoardError('Cancelled. If it was stuck, unplug the board and plug it in before you try again.'));
      canceller.abort();
    };
    work(canceller.signal).then(resolve, reject);
  }).finally(() => (button.hidden = true));
}

function explain(error: Error): string {
  if (error instanceof BoardError) return error.message;
  return error.name === 'NotFoundError' ? NO_PORT : `The browser refused the port: ${error.message}`;
}
