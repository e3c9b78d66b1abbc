// The virtual board from one power-on to the next, with those who listen to it.
import { defaultSettings, makeImage } from '../circuit/block.ts';
import type { Choice } from '../circuit/choice.ts';
import { Board } from '../emulator/board.ts';
import { imageBytes } from '../image.ts';
import { Lines } from '../lines.ts';
import { GAME_HEX } from '../programs.ts';
import { Follower } from './follower.ts';
import { Memory } from './memory.ts';
import { Narrator } from './narrator.ts';

const LONGEST_START_MS = 2000;

export class Session {
  readonly memory: Memory;
  readonly board: Board;
  readonly follower: Follower;
  readonly narrator: Narrator;
  private readonly lines = new Lines();
  /** A chip that is starting loses what is typed, so that waits here for its first line. */
  private early?: string[] = [];

  constructor({ options, circuit }: Choice, private readonly overhear?: (line: string) => void) {
    this.memory = new Memory(defaultSettings(options));
    this.board = new Board(imageBytes(makeImage(GAME_HEX, options).hex), circuit, this.memory.bytes);
    this.follower = new Follower((text) => (this.early ? this.early.push(text) : this.board.type(text)));
    this.narrator = new Narrator(this.follower, options.CODE.length > 0);
  }

  setButtons(down: number): void {
    if (down) this.narrator.pressed();
    this.board.setButtons(down);
  }

  /** Hands round what the board has printed since the last call. Returns the lines that are for the monitor. */
  listen(): string[] {
    return this.lines.take(this.board.takeText()).filter((line) => {
      this.board.type(this.early?.join('') ?? '');
      this.early = undefined;
      const shown = this.follower.hear(line);
      this.narrator.hear(line);
      this.overhear?.(line);
      if (line === 'Scores cleared') this.memory.clearStoredRecords();
      return shown;
    });
  }

  /** Runs a board unseen and unsaved, just until it has told its record and its settings. */
  static preview(choice: Choice): Session {
    const session = new Session(choice);
    while (session.follower.isWaiting && session.board.now < LONGEST_START_MS) {
      session.board.tick();
      session.listen();
    }
    return session;
  }
}
