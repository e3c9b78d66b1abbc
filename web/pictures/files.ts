// Every file that `make pictures` writes. Paths are from the root of the repository.

import { readFileSync } from 'node:fs';
import { parseWirings } from '../src/wirings.ts';
import { drawWiring } from './draw.ts';
import { drawLamp } from './lamp.ts';
import { drawMosfetLock, drawRelayLock } from './lock.ts';
import { drawRoom } from './room.ts';
import { wokwiConfig, wokwiDiagram } from './wokwi.ts';

export const WIRINGS = parseWirings(readFileSync('src/simon_wirings.h', 'utf8'));
export const WAYS = ['5v', 'gnd'] as const;

export const FILES = new Map<string, string>([
  ...WIRINGS.flatMap((wiring) =>
    WAYS.map(
      (way) => [`docs/pictures/${wiring.name}-${way}.svg`, drawWiring(wiring, way)] as const,
    ),
  ),
  ...WIRINGS.slice(0, 1).flatMap((wiring) => [
    ['diagram.json', wokwiDiagram(wiring)] as const,
    ['wokwi.toml', wokwiConfig(wiring)] as const,
  ]),
  ['docs/pictures/lock-high.svg', drawMosfetLock()],
  ['docs/pictures/lock-low.svg', drawRelayLock()],
  ['docs/pictures/room.svg', drawRoom()],
  ['docs/pictures/lamp.svg', drawLamp()],
]);
