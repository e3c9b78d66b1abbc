// Every file that `make pictures` writes. Paths are from the root of the repository.

import { circuitOfWiring, WIRINGS } from '../src/circuit/wirings.ts';
import { drawCircuit } from './draw.ts';
import { drawLamp } from './lamp.ts';
import { drawMosfetLock, drawRelayLock } from './lock.ts';
import { drawRoom } from './room.ts';
import { wokwiConfig, wokwiDiagram } from './wokwi.ts';

const WAYS = ['5v', 'gnd'] as const;

export const FILES = new Map<string, string>([
  ...WIRINGS.flatMap((wiring) =>
    WAYS.map(
      (way) => [`docs/pictures/${wiring.name}-${way}.svg`, drawCircuit(circuitOfWiring(wiring, way))] as const,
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
