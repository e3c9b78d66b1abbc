// The finder on avr8js as it comes, with no corrections and no sleep, which is how Wokwi runs it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as avr from 'avr8js';
import MemoryMap from 'nrf-intel-hex';

const CYCLES_PER_MS = 16000;
const LEDS = [2, 3, 4];
const BUTTONS = [8, 9, 10]; // to GND
const BUZZER = 5;

test('the finder finds three colours and a buzzer', () => {
  const hex = readFileSync(`${process.env.BUILD!}/simon-finder.hex`, 'utf8');
  const cpu = new avr.CPU(new Uint16Array(MemoryMap.fromHex(hex).slicePad(0, 32768, 0xff).buffer), 2048);
  const portB = new avr.AVRIOPort(cpu, avr.portBConfig);
  const portD = new avr.AVRIOPort(cpu, avr.portDConfig);
  new avr.AVRIOPort(cpu, avr.portCConfig);
  new avr.AVRTimer(cpu, avr.timer1Config);
  let text = '';
  new avr.AVRUSART(cpu, avr.usart0Config, CYCLES_PER_MS * 1000).onByteTransmit = (byte) => (text += String.fromCharCode(byte));
  for (const pin of BUTTONS) portB.setPin(pin - 8, true);

  // Runs, and gives the share of that time for which each pin of port D was high, and the buzzer's edges.
  const watch = (ms: number) => {
    const high = new Array<number>(8).fill(0);
    let edges = 0;
    const listener = (now: number, was: number) => (edges += ((now ^ was) >> BUZZER) & 1);
    portD.addListener(listener);
    for (let left = ms; left > 0; left--) {
      for (const end = cpu.cycles + CYCLES_PER_MS; cpu.cycles < end; cpu.tick()) avr.avrInstruction(cpu);
      high.forEach((_, pin) => (high[pin] += Number(portD.pinState(pin) === avr.PinState.High) / ms));
    }
    portD.removeListener(listener);
    return { lit: LEDS.map((pin) => high[pin]), sounded: edges > 100 };
  };

  const decide = (line: string, lit: number[], sounded: boolean) => {
    const button = /^> (?:Press|Is the LED beside) button (\d)/.exec(line)?.[1];
    if (line.startsWith('> Press')) return Number(button) > BUTTONS.length ? 1 : Number(button);
    if (line.startsWith('> Trying')) return lit.findIndex((share) => share > 0.2) + 1;
    if (button) return lit[Number(button) - 1] > 0.2 ? 1 : 2;
    if (line.includes('dark?')) return lit.every((share) => share < 0.2) ? 1 : 2;
    if (line.includes('lit?')) return lit.every((share) => share > 0.8) ? 1 : 2;
    if (line.includes('on and off')) return sounded && lit.every((share) => share > 0.2 && share < 0.8) ? 1 : 2;
    if (line.includes('hear')) return sounded ? 1 : 2;
    return 0;
  };

  const instruction = () => /^> [^\r]*(?=\r\n$(?![^]))/m.exec(text)?.[0] ?? '';
  while (!text.includes('reset button.\r\n') && cpu.cycles < 90000 * CYCLES_PER_MS) {
    watch(100);
    const [line, length] = [instruction(), text.length];
    const { lit, sounded } = watch(700);
    const button = text.length === length ? decide(line, lit, sounded) : 0;
    if (button === 0) continue;
    portB.setPin(BUTTONS[button - 1] - 8, false);
    watch(100);
    portB.setPin(BUTTONS[button - 1] - 8, true);
    watch(200);
  }
  assert.match(text, /^ {2}make flash LEDS=2,3,4 BUTTONS=8,9,10 BUZZER=5 BUTTONS_TO=gnd\r$/m);
  assert.doesNotMatch(text, /Problem/);
});
