// Reads and changes .hex files.
import MemoryMap from 'nrf-intel-hex';
import { fromHex, toHex } from './bytes.ts';

export const FLASH_SIZE = 32768;
export const PAGE_SIZE = 128;

/** The image from address 0, filled up to a whole page as erased flash is. */
export function imageBytes(hex: string): Uint8Array {
  const blocks = MemoryMap.fromHex(hex);
  const end = Math.max(...[...blocks].map(([start, bytes]) => start + bytes.length));
  return blocks.slicePad(0, Math.ceil(end / PAGE_SIZE) * PAGE_SIZE, 0xff);
}

/** Puts `bytes` at `address`. It keeps the file's own records, which a library would cut differently. */
export function patchHex(hex: string, address: number, bytes: number[]): string {
  return hex.replace(/^:(......00\w*)\w\w/gm, (_, digits: string) => {
    const [head, old] = [fromHex(digits.slice(0, 8)), fromHex(digits.slice(8))];
    const start = head[1] * 256 + head[2];
    const record = [...head, ...old.map((byte, offset) => bytes[start + offset - address] ?? byte)];
    const checksum = -record.reduce((sum, byte) => sum + byte) & 0xff;
    return `:${toHex([...record, checksum]).toUpperCase()}`;
  });
}
