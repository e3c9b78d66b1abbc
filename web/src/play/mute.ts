// The one mute. The Sound box, the card and the board's own `sound` setting all work it.
import { MENU_BUTTONS } from '../circuit/colours.ts';
import { find } from '../dom.ts';
import { maskOf } from './hands.ts';
import { keep, recall } from './storage.ts';

const MUTED_KEY = 'simon-muted';
/** On the menu's card. */
const [SOUND_ROW, OFF_COLUMN] = [maskOf(3), maskOf(2)];

export class Mute {
  private readonly box = find<HTMLInputElement>('#sound');
  private muted = recall(MUTED_KEY) === '1';
  private setting?: string;
  private menuPresses: number[] = [];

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

  /** Nor does its menu. */
  overhearMenu(pressed: number): void {
    if (pressed > maskOf(MENU_BUTTONS)) return;
    const count = this.menuPresses.push(pressed);
    if (count === 2 && this.menuPresses[0] === SOUND_ROW && pressed !== OFF_COLUMN) this.set(false);
  }

  forgetMenu(): void {
    this.menuPresses = [];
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
