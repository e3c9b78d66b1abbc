// The virtual board's EEPROM, kept in the browser. Every tab and every image shares its records.
import { crcOf, fromHex, toHex } from '../bytes.ts';
import { EEPROM_SIZE } from '../emulator/chip.ts';
import { keep, recall, warn } from './storage.ts';
import { newestSave, type Save } from './store.ts';

/** Holds the plain bytes as hex digits. Neither may change: players' records are under this key. */
const EEPROM_KEY = 'simon-eeprom';
const DAMAGED_KEY = 'simon-eeprom-damaged';
const settingsKey = (defaultsCrc: Iterable<number>) => `simon-settings-${toHex(defaultsCrc)}`;

const isHex = (text: string, size: number) => text.length === 2 * size && /^[0-9a-f]*$/i.test(text);

function storedEeprom(): Uint8Array {
  const text = recall(EEPROM_KEY);
  if (text !== undefined && isHex(text, EEPROM_SIZE)) return fromHex(text);
  if (text !== undefined) {
    keep(DAMAGED_KEY, text);
    warn(`The saved records are damaged, and were set aside as "${DAMAGED_KEY}".`);
  }
  return new Uint8Array(EEPROM_SIZE).fill(0xff);
}

/** A board forgets its settings for an image with other defaults. Here they wait for their image to come back. */
function swapSettings(save: Save, defaultsCrc: number[]): void {
  if (toHex(save.defaultsCrc) === toHex(defaultsCrc)) return;
  const waiting = recall(settingsKey(defaultsCrc)) ?? '';
  if (!isHex(waiting, save.settings.length)) return;
  save.defaultsCrc.set(defaultsCrc);
  save.settings.set(fromHex(waiting));
  save.seal();
}

/** What this board has done to its records since `before` is done to those that another tab may have stored. */
function mergeRecords(mine: Save, before: Uint8Array, stored: Uint8Array): void {
  const cleared = mine.records.some((record, index) => record < before[index]);
  if (cleared) return;
  mine.records.set(mine.records.map((record, index) => Math.max(stored[index], record > before[index] ? record : 0)));
  mine.seal();
}

/** One board's EEPROM, from power-on to power-off. */
export class Memory {
  readonly bytes = storedEeprom();
  private saved: Uint8Array;

  constructor(defaultSettings: number[]) {
    const save = newestSave(this.bytes);
    if (save) swapSettings(save, crcOf(defaultSettings));
    this.saved = this.bytes.slice();
  }

  /** The board knows nothing of those that another tab has stored since it started. */
  clearStoredRecords(): void {
    const eeprom = storedEeprom();
    const save = newestSave(eeprom);
    if (!save) return;
    save.records.fill(0);
    save.seal();
    keep(EEPROM_KEY, toHex(eeprom));
  }

  saveIfChanged(): void {
    if (this.bytes.every((byte, address) => byte === this.saved[address])) return;
    const merged = this.bytes.slice();
    const [mine, before, stored] = [merged, this.saved, storedEeprom()].map(newestSave);
    if (stored) keep(settingsKey(stored.defaultsCrc), toHex(stored.settings));
    if (mine && stored) mergeRecords(mine, before?.records ?? new Uint8Array(mine.records.length), stored.records);
    // Until this board has a whole save, what is stored is worth more.
    if (mine) keep(EEPROM_KEY, toHex(merged));
    this.saved = this.bytes.slice();
  }
}
