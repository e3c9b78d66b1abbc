// Uploads an image through an Arduino bootloader, in the STK500 version 1 protocol (Atmel's AVR061).
import { PAGE_SIZE } from '../image.ts';
import { BoardError, Link, pause, unplugged, type Attempt } from './link.ts';

/** An Uno or a newer Nano; an older Nano; and the oldest, whose ATmega168 would otherwise pass for a dead board. */
const BAUD_RATES = [115200, 57600, 19200];
/** The ATmega328P; and the 328PB, which runs its code (Atmel's note AT15007). */
const FIT_CHIPS = ['1E 95 0F', '1E 95 16'];
const UNFIT_CHIPS: Partial<Record<string, string>> = {
  '1E 94 06': 'an ATmega168, with half the memory',
  '1E 94 0B': 'an ATmega168P, with half the memory',
  '1E 95 14': 'an ATmega328 with no P',
};
const SYNC_TRIES = 3;
/** Longer than Optiboot's blinking after a reset, when it cannot read; shorter than its time-out. */
const SYNC_MS = 600;
const REPLY_MS = 2000;

const [OK, IN_SYNC, END, FLASH] = [0x10, 0x14, 0x20, 0x46];
const [GET_SYNC, ENTER_PROGMODE, LEAVE_PROGMODE, LOAD_ADDRESS] = [0x30, 0x50, 0x51, 0x55];
const [PROG_PAGE, READ_PAGE, READ_SIGN] = [0x64, 0x74, 0x75];

export type Progress = (step: 'Writing' | 'Checking', fractionOfAll: number) => void;

/** Leaves the port closed, whatever happens. `image` is a whole number of pages. */
export async function upload(attempt: Attempt, image: Uint8Array, progress: Progress): Promise<void> {
  for (const baudRate of BAUD_RATES) {
    const inbox = new Inbox();
    const link = await Link.open(attempt, baudRate, (bytes) => inbox.add(bytes));
    void link.ended.then(() => inbox.end());
    try {
      const bootloader = new Bootloader(link, inbox);
      if (await bootloader.greet()) return await program(bootloader, image, progress);
    } finally {
      await link.close();
    }
  }
  throw new BoardError(
    'The board did not answer. Check that it is an Uno R3 or a classic Nano, that you chose its port, and ' +
      'that nothing is wired to D0 or D1, then try again.',
  );
}

async function program(bootloader: Bootloader, image: Uint8Array, progress: Progress): Promise<void> {
  const signature = hex(await bootloader.ask([READ_SIGN], 3));
  if (!FIT_CHIPS.includes(signature)) {
    throw new BoardError(
      `This is the wrong chip: ${UNFIT_CHIPS[signature] ?? 'an unknown one'} (signature ${signature}). ` +
        'Nothing was written. Use an Uno R3, or a Nano that is marked 328P or 328PB.',
    );
  }
  await bootloader.ask([ENTER_PROGMODE]);
  for (let at = 0; at < image.length; at += PAGE_SIZE) {
    await bootloader.seek(at);
    await bootloader.ask([PROG_PAGE, 0, PAGE_SIZE, FLASH, ...image.subarray(at, at + PAGE_SIZE)]);
    progress('Writing', (at + PAGE_SIZE) / image.length / 2);
  }
  for (let at = 0; at < image.length; at += PAGE_SIZE) {
    await bootloader.seek(at);
    const page = await bootloader.ask([READ_PAGE, 0, PAGE_SIZE, FLASH], PAGE_SIZE);
    if (page.some((byte, offset) => byte !== image[at + offset])) {
      throw new BoardError('The board read back something other than what was written. Try again.');
    }
    progress('Checking', 0.5 + (at + PAGE_SIZE) / image.length / 2);
  }
  await bootloader.ask([LEAVE_PROGMODE]);
}

function hex(bytes: number[]): string {
  return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}

class Bootloader {
  constructor(private readonly link: Link, private readonly inbox: Inbox) {}

  /** Resets the board. False if no bootloader answers at this speed. */
  async greet(): Promise<boolean> {
    await this.link.resetBoard();
    for (let tries = 0; tries < SYNC_TRIES; tries++) {
      if (await this.exchange([GET_SYNC], 0, SYNC_MS)) {
        await pause(50); // for the answer to an earlier try, which the next exchange drops
        return true;
      }
    }
    return false;
  }

  async ask(command: number[], replySize = 0): Promise<number[]> {
    const reply = await this.exchange(command, replySize, REPLY_MS);
    if (!reply) throw new BoardError('The board stopped answering. Check the cable and try again.');
    return reply;
  }

  /** The bootloader counts flash in words. */
  async seek(address: number): Promise<void> {
    await this.ask([LOAD_ADDRESS, (address >> 1) & 0xff, address >> 9]);
  }

  private async exchange(command: number[], replySize: number, ms: number) {
    this.inbox.clear();
    await this.link.write(Uint8Array.of(...command, END));
    const reply = await this.inbox.take(replySize + 2, ms);
    return reply?.[0] === IN_SYNC && reply.at(-1) === OK ? reply.slice(1, -1) : undefined;
  }
}

class Inbox {
  private bytes: number[] = [];
  private ended = false;
  private changed = () => {};

  add(bytes: Uint8Array): void {
    this.bytes.push(...bytes);
    this.changed();
  }

  end(): void {
    this.ended = true;
    this.changed();
  }

  clear(): void {
    this.bytes = [];
  }

  /** The next `size` bytes, or nothing if they do not come in time. */
  async take(size: number, ms: number): Promise<number[] | undefined> {
    await new Promise<void>((resolve) => {
      setTimeout(resolve, ms);
      this.changed = () => (this.ended || this.bytes.length >= size) && resolve();
      this.changed();
    });
    if (this.ended) unplugged();
    return this.bytes.length >= size ? this.bytes.splice(0, size) : undefined;
  }
}
