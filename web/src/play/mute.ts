// The one mute. The Sound box, the card and the board's own `sound` setting all work it.
import { find } from '../dom.ts';
import { keep, recall } from './storage.ts';

const MUTED_KEY = 'simon-muted';

export class Mute {
  private readonly box = find<HTMLInputElement>('#sound');
  private muted = recall(MUTED_KEY) === '1';
  private setting?: string;

  /** Unticking leaves the board's setting alone, since changing that would end the game. */
  constructor(turnBoardOn: () => void) {
    this.box.addEventListener('change', () => {
      this.set(!this.box.checked);
      if (this.box.checked && this.setting === 'off') turnBoardOn();
    });
  }

  get isOn(): boolean {
    return this.muted || this.setting === 'off';
  }

  private set(muted: boolean): void {
    this.muted = muted;
    keep(MUTED_KEY, muted ? '1' : '0');
  }

  /** The board's answer shows no change if its sound was on already. */
  overhear(command: string): void {
    if (/^\s*set\s+sound\s+(on|beeper|beeper-low)\s*$/i.test(command)) this.set(false);
  }

  /** A board that has just been switched on has chosen nothing. */
  start(setting: string | undefined): void {
    this.setting = setting;
    this.box.checked = !this.isOn;
  }

  follow(setting: string | undefined): void {
    if (!setting) return;
    if (setting !== this.setting) this.set(setting === 'off');
    this.start(setting);
  }
}
