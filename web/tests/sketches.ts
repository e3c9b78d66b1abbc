// Prints one sketch that holds several of the page's, which between them use every word that it can write.
import { readAddress } from '../src/circuit/address.ts';
import { sketch } from '../src/circuit/recipes.ts';
import { OPTION_ROWS } from '../src/circuit/table.ts';

const ADDRESSES = [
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

const [first, ...others] = ADDRESSES.map((address) => sketch(readAddress(address).options));
// The first stands as the page shows it. The others are compiled, and then left out by the linker.
const renamed = others.map((text, index) =>
  text.replace(/^SimonSays simon.*\n\nvoid setup\(\)\n\{/m, (head) => `void setup${index}()\n{\n${head.split('\n')[0]}`).replace(/void loop[^]*/, ''),
);
console.log([first, ...renamed].join('\n'));
