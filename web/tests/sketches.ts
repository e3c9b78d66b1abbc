// Prints a sketch to compile. With no argument, it holds several of the page's, which between them use every word that
// it can write. With the name of a largest one, it is just that.
import assert from 'node:assert/strict';
import { readAddress } from '../src/circuit/address.ts';
import { sketch } from '../src/circuit/recipes.ts';
import { OPTION_ROWS } from '../src/circuit/table.ts';

const CIRCUIT = 'LEDS=2,3,4,5,6,7,13&BUTTONS=8,9,10,11,12,A0,A1&BUZZER=A2,A3&LEDS_ON=low&LEDS_OFF=driven&BUTTONS_TO=gnd&STYLE=classic&SOUND=beeper';
const GAME = `${CIRCUIT}&GAME=reverse&SEED=65535&LENGTH=99`;
const SEQUENCE = `${CIRCUIT}&GAME=reverse&START=2&SEQUENCE=${'123'.repeat(33)}&LENGTH=99`;
const CODE = `${CIRCUIT}&CODE=${'1234567'.repeat(14).replace(/.{25}/g, '$&/')}1&LENGTH=99`;
const [LOCK, ARMING] = ['WIN_PIN=A5&WIN_MS=65535&WIN_ACTIVE=low', 'ARM_PIN=A4'];

/** Each way to begin, with each of the largest props that it is shown for. mk/web.mk has these names too. */
const LARGEST: Record<string, string> = {
  'console-lock': `${GAME}&${LOCK}&LOCKED=0`,
  'console-code': `${CODE}&LOCKED=1`,
  'console-sequence': `${SEQUENCE}&LOCKED=1`,
  'master-tries': `${CODE}&${LOCK}&${ARMING}&TRIES=100&WAIT_S=3600&MASTER=1`,
  'master-rolling': `${CODE}&${LOCK}&${ARMING}&CODE_ENTRY=rolling&MASTER=1`,
  'master-sequence': `${SEQUENCE}&${LOCK}&${ARMING}&MASTER=1`,
  'master-game': `${GAME}&${LOCK}&${ARMING}&START=2&MASTER=1`,
  'plain-tries': `${CODE}&${LOCK}&${ARMING}&TRIES=100&WAIT_S=3600&LOCKED=0`,
  'plain-rolling': `${CODE}&${LOCK}&${ARMING}&CODE_ENTRY=rolling&LOCKED=0`,
};

const ADDRESSES = [
  ...Object.values(LARGEST),
  'LEDS=2,3,13&BUTTONS=A0,A1,A2&BUZZER=none&SEED=65535&LENGTH=8&START=2',
  'LEDS=2,3,4,5&BUTTONS=6,7,8,9&BUZZER=10,A5&SEQUENCE=2241&LOCKED=1&WIN_PIN=A4',
  'BUZZER=A0&CODE=11342&WIN_PIN=2&WIN_MS=65535&WIN_ACTIVE=low&ARM_PIN=A4&LOCKED=0',
  'LEDS=2,3&BUTTONS=4,5&BUZZER=13',
  'LEDS=2,3,4,5,6,7,8,9&BUTTONS=10,11,12,A0,A1,A2,A3,A4&BUZZER=A5,13&SEQUENCE=8765',
  'LEDS=none&BUTTONS=2,3,4,5,6&BUZZER=none&CODE=5,1&WIN_PIN=A5',
  'LOCKED=1',
  'WIRING=d4&STYLE=arcade',
  ...OPTION_ROWS.filter(({ kind }) => kind === 'ONE_OF' || kind === 'FLAG').flatMap(({ name, group, range }) =>
    range.map((word) => `${name}=${word}${group === 'PROP' ? '&WIN_PIN=A5' : ''}`),
  ),
];

function allInOne([first, ...others]: string[]): string {
  // The first stands as the page shows it. The others are compiled, and then left out by the linker.
  const renamed = others.map((text, index) =>
    text.replace(/^SimonSays simon.*\n\nvoid setup\(\)\n\{/m, (head) => `void setup${index}()\n{\n${head.split('\n')[0]}`).replace(/void loop[^]*/, ''),
  );
  return [first, ...renamed].join('\n');
}

for (const address of Object.values(LARGEST)) assert.deepEqual(readAddress(address).problems, [], address);
const [name] = process.argv.slice(2);
console.log(allInOne((name ? [LARGEST[name]] : ADDRESSES).map((address) => sketch(readAddress(address).options))));
