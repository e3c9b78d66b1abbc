// Puts what the board reports into plain words, with the score and the record.
import { find, setText } from '../dom.ts';
import type { Activity, Follower } from './follower.ts';

const DOING: Record<Activity, string> = {
  watch: 'Watch…',
  turn: 'Your turn.',
  ending: '',
  idle: 'Press any pad to play.',
  replay: 'A replay. Press any pad to play.',
  menu: 'The menu is open. Its card says what to press.',
  check: 'Wiring check: press each pad as it lights.',
  code: 'Enter the code.',
  waiting: 'Wait. The pads do not count yet.',
  solved: 'Solved. The prop is resting.',
  disarmed: 'Not armed. Close the arming switch.',
};

const TURNS: Partial<Record<string, string>> = {
  reverse: 'Your turn: backwards.',
  add: 'Your turn: repeat, then add a step.',
  knockout: 'Your turn, if your colour is due.',
};

interface Result {
  won: boolean;
  score: number;
  notes: string[];
}

export class Narrator {
  /** It stays through any game that starts by itself, until the player takes part in another. */
  private result?: Result;
  private remark = '';
  private played = false;
  private missed = false;
  /** The button that a wiring check with no LEDs has asked for. */
  private askedFor?: string;

  constructor(private readonly board: Follower, private readonly hasCode: boolean) {}

  pressed(): void {
    const { activity } = this.board;
    const isMove = activity === 'turn' || activity === 'code';
    const startsGame = activity === 'idle' || activity === 'replay';
    if (isMove || startsGame) Object.assign(this, { result: undefined, remark: '', played: isMove, missed: false });
  }

  hear(line: string): void {
    const [, label, number] = /^([^:]*)(?:: (\d+))?/.exec(line)!;
    this.askedFor = /^Press button (\d)/.exec(line)?.[1] ?? this.askedFor;
    if (label === 'Game over at level' && !this.played) this.missed = true;
    else if (label === 'Game over at level' || label === 'You win!') this.finish(label === 'You win!');
    else if (label === 'New high score!') this.result?.notes.push('A new record!');
    else if (label === 'Winner') this.result?.notes.push(`Colour ${number} is a winner.`);
    else if (label === 'Out') this.remark = `Colour ${number} is out.`;
    else if (label === 'Wrong code') this.remark = 'That was not the code.';
    else if (label === 'Code forgotten') this.remark = 'That was too slow. Start the code again.';
    else if (label === 'Stage cleared') this.remark = `Stage ${number} is cleared.`;
    else if (label === 'Too many tries') this.remark = 'That was too many wrong codes.';
    else if (label === 'Armed' || label === 'Restarted') Object.assign(this, { result: undefined, remark: '' });
    else if (label === 'Now' && this.board.activity === 'watch') this.missed = false;
    // The last round's score may be reported after the win.
    if (this.result?.won) this.result.score = Math.max(this.result.score, this.board.score);
  }

  /** With the power off, only the record stands. */
  show(powered: boolean): void {
    setText(find('#score'), String(this.result?.score ?? this.board.score));
    setText(find('#record'), String(this.board.record));
    setText(find('#result'), this.resultWords());
    const invitation = this.hasCode ? 'Press Start, then enter the code.' : 'Press Start. Watch, then repeat.';
    setText(find('#ticker'), powered ? this.activityWords() : invitation);
  }

  private finish(won: boolean): void {
    this.result = { won, score: this.board.score, notes: [] };
    this.played = false;
  }

  private resultWords(): string {
    if (!this.result) return this.remark;
    const { won, score, notes } = this.result;
    const win = score ? `You win, with a score of ${score}!` : 'You win!';
    return [won ? win : `Game over. You scored ${score}.`, ...notes].join(' ');
  }

  private activityWords(): string {
    const { activity, settings } = this.board;
    if (!activity) return 'Switching on…';
    if (activity === 'check' && this.askedFor) return `Wiring check: press pad ${this.askedFor}.`;
    if (activity === 'ending' && this.missed) return 'Time is up.';
    if (activity === 'idle' && (this.result || this.missed)) return 'Press any pad to try again.';
    const words = (activity === 'turn' && TURNS[settings.get('game') ?? '']) || DOING[activity];
    return this.result && (activity === 'watch' || activity === 'turn') ? `New game. ${words}` : words;
  }
}
