// The schematic of an escape room's prop: its lock, the override, and the arming switch.

import { lockWithDiode } from './lock.ts';
import { at, BOTTOM, joint, mosfetDriver, schematic, SIZE, wire } from './schematic.ts';
import { paragraph, shift, text, type Point } from './svg.ts';

/** An open switch, 50 tall, hanging from one contact. */
function openSwitch(top: Point): string[] {
  return [joint(top), joint(shift(top, 0, 50)), wire(shift(top, 0, 50), 'l-22-46')];
}

export function drawRoom(): string {
  const [arm, ground] = [170, 290];
  return schematic(
    'An arming switch, a lock, and its override',
    ...mosfetDriver('A5', { name: 'Lock', draw: lockWithDiode }),
    joint(at(650, 335)),
    wire(at(650, 335), 'h290v115m0 50v40'),
    ...openSwitch(at(940, 450)),
    joint(at(940, BOTTOM)),
    paragraph(at(750, 476), ['Override:', 'push to open'], SIZE),
    wire(at(180, arm), 'h110v35m0 50v35h-110'),
    ...openSwitch(at(290, arm + 35)),
    paragraph(at(314, arm + 36), ['Arming switch, or', "another prop's relay", 'contacts'], SIZE),
    text(at(170, arm), 'A4', SIZE, { 'text-anchor': 'end' }),
    text(at(170, ground), 'GND', SIZE, { 'text-anchor': 'end' }),
  );
}
