// Just enough of the EEPROM's format 1 (docs/eeprom.md) to share one EEPROM between tabs and images.
import { crcOf } from '../bytes.ts';

const [FIRST_SLOT, SLOTS, SLOT_SIZE, MARK, CRC_AT] = [512, 21, 24, 0xa1, 22];

/** Views into an EEPROM's bytes. After changing them, call `seal`. */
export interface Save {
  defaultsCrc: Uint8Array;
  settings: Uint8Array;
  records: Uint8Array;
  seal: () => void;
}

const countOf = (slot: Uint8Array) => slot[2] + 256 * slot[3];
const isWhole = (slot: Uint8Array) => slot[0] === MARK && crcOf(slot).every((byte) => byte === 0);
const isNewer = (slot: Uint8Array, other: Uint8Array) => Int16Array.of(countOf(slot) - countOf(other))[0] > 0;

/** The save that a board would wake with. */
export function newestSave(eeprom: Uint8Array): Save | undefined {
  const starts = Array.from({ length: SLOTS }, (_, index) => FIRST_SLOT + index * SLOT_SIZE);
  const whole = starts.map((start) => eeprom.subarray(start, start + SLOT_SIZE)).filter(isWhole);
  if (!whole.length) return undefined;
  const slot = whole.reduce((newest, each) => (isNewer(each, newest) ? each : newest));
  return {
    defaultsCrc: slot.subarray(4, 6),
    settings: slot.subarray(6, 12),
    records: slot.subarray(12, CRC_AT),
    seal: () => slot.set(crcOf(slot.subarray(0, CRC_AT)), CRC_AT),
  };
}
