// A cable that leads to Optiboot on a virtual Uno.
import assert from 'node:assert/strict';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { on, once } from 'node:events';
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { createInterface, type Interface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import type { Page } from 'playwright-core';
import { BUILD } from './browser.ts';
import { deliverTo, installSerial } from './serial.ts';

export type Fault = 'cancelled' | 'busy' | 'gone' | 'pulled at reset' | 'pulled' | 'silent' | 'stuck' | 'stalled' | 'corrupted';

const [PROG_PAGE, READ_PAGE, READ_SIGN] = [0x64, 0x74, 0x75];
const FAULTY_PAGE = 3;
const CONSOLE_BAUD = 9600;
/** Longer than Optiboot or the page would wait. */
const STALL_MS = 2100;

/**
 * Optiboot gives up after a second of silence, and the page after two. So that a slow computer upsets
 * neither, the bootloader runs only for the simulated time that a command takes, and a write ends with its reply.
 */
export class Cable {
  fault?: Fault;
  pagesWritten = 0;
  readonly bauds: number[] = [];
  /** All that the page has typed to a running program. */
  typed = '';
  /** A monitor finds the board in reset, until `release`. */
  held = false;
  private output!: Interface;
  private reports!: AsyncIterator<string[]>;
  private board?: ChildProcessWithoutNullStreams;
  private path = '';
  private bootloaderBaud = 0;
  private descriptor = -1;
  private line?: ReadStream;
  private onReply?: (bytes: Buffer) => void;

  constructor(private readonly page: Page) {}

  install(): Promise<void> {
    return installSerial(this.page, this);
  }

  /** `circuit` is as tests/flash/optiboot_uno.c takes it. */
  async plugIn(bootloader: string, ...circuit: string[]): Promise<void> {
    this.discardBoard();
    const board = spawn(`${BUILD}/flash/optiboot-uno`, [`${BUILD}/flash/optiboot-${bootloader}.hex`, ...circuit]);
    this.board = board;
    this.output = createInterface(board.stdout);
    this.reports = on(this.output, 'line');
    board.on('close', (code) => assert.equal(code, null, `The virtual Uno with Optiboot ${bootloader} has stopped`));
    this.path = await this.report(/^\/dev\//);
    this.bootloaderBaud = bootloader === '168' ? 19200 : Number(bootloader) || 115200;
    await this.runFor(0);
  }

  /** The next thing of that kind that the virtual Uno says, such as "light 1". */
  async report(kind: RegExp): Promise<string> {
    for (;;) {
      const [line] = (await this.reports.next()).value as string[];
      if (kind.test(line)) return line;
    }
  }

  release(): void {
    this.held = false;
    this.board!.stdin.write('run\n');
  }

  async untilClosed(): Promise<void> {
    while (this.line) await setTimeout(20);
  }

  discardBoard(): void {
    this.line?.destroy();
    this.board?.kill('SIGKILL');
  }

  requestPort() {
    return this.fault === 'cancelled' ? 'NotFoundError' : undefined;
  }

  getPorts() {
    return this.fault === 'gone' ? 'NotFoundError' : undefined;
  }

  async open(baud: number) {
    if (this.fault === 'busy' || this.fault === 'gone') return 'NetworkError';
    if (this.line) return 'InvalidStateError';
    this.bauds.push(baud);
    await this.runFor(0);
    await once(spawn('stty', ['-F', this.path, String(baud)]), 'exit');
    this.descriptor = this.openPty();
    this.line = new ReadStream(this.descriptor);
    this.line.on('data', (bytes: Buffer) => (this.onReply ? this.onReply(bytes) : void this.deliver([...bytes])));
  }

  /** The virtual Uno resets when its pseudo-terminal is opened. */
  setSignals({ dataTerminalReady }: SerialOutputSignals) {
    if (!dataTerminalReady) return;
    if (this.fault === 'pulled at reset') return this.deliver('NetworkError');
    closeSync(this.openPty());
    if (this.bauds.at(-1) === CONSOLE_BAUD && !this.held) this.release();
  }

  async write(bytes: number[]) {
    const baud = this.bauds.at(-1);
    if (baud === CONSOLE_BAUD) {
      this.typed += String.fromCharCode(...bytes);
      return void this.line!.write(Uint8Array.from(bytes));
    }
    if (baud !== this.bootloaderBaud) return; // noise to the bootloader, which does not answer it
    const faulty = bytes[0] === PROG_PAGE && ++this.pagesWritten === FAULTY_PAGE;
    if (faulty) {
      if (this.fault === 'pulled') return this.deliver('NetworkError');
      if (this.fault === 'silent') return;
      if (this.fault === 'stuck') return new Promise<void>(() => {});
      if (this.fault === 'corrupted') bytes[10] ^= 1;
    }
    const reply = this.exchange(bytes, { [READ_PAGE]: 130, [READ_SIGN]: 5 }[bytes[0]] ?? 2);
    if (faulty && this.fault === 'stalled') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STALL_MS);
    return reply;
  }

  async close() {
    if (!this.line!.destroyed) await once(this.line!.destroy(), 'close');
    this.line = undefined;
  }

  deliver(bytes: number[] | string): Promise<void> {
    return deliverTo(this.page, bytes);
  }

  private async exchange(command: number[], replySize: number): Promise<number[]> {
    const reply: number[] = [];
    const replied = new Promise<void>((resolve) => (this.onReply = (bytes) => reply.push(...bytes) >= replySize && resolve()));
    writeSync(this.descriptor, Uint8Array.from(command));
    // A byte is ten bits, and the eleventh is to spare.
    await Promise.all([replied, this.runFor(Math.ceil(((command.length + replySize) * 11 * 1000) / this.bootloaderBaud))]);
    this.onReply = undefined;
    return reply;
  }

  /** In simulated time. The board then stands still. */
  private async runFor(ms: number): Promise<void> {
    this.board!.stdin.write(`${ms}\n`);
    for await (const [line] of on(this.output, 'line')) if (line === 'still') return;
  }

  private openPty(): number {
    return openSync(this.path, constants.O_RDWR | constants.O_NOCTTY);
  }
}
