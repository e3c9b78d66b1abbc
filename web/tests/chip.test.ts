// Holds avr8js to the data sheet where the page corrects it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Chip, EEPROM_SIZE } from '../src/emulator/chip.ts';

const [TIFR1, EECR, SMCR, PCICR, PCMSK0, PCMSK2, UCSR0A, UCSR0B] = [0x36, 0x3f, 0x53, 0x68, 0x6b, 0x6d, 0xc0, 0xc1];
const [TCCR1B, TCNT1L] = [0x81, 0x84];
const [PCINT0, USART_RX, EE_READY, NONE] = [0x06, 0x24, 0x2c, -1];

function chipWith(...program: number[]): Chip {
  return new Chip(new Uint8Array(Uint16Array.from(program).buffer), new Uint8Array(EEPROM_SIZE));
}

test('clearing one timer flag leaves the others', () => {
  const { cpu } = chipWith();
  cpu.data[TIFR1] = 0b111;
  cpu.writeData(TIFR1, 0b100);
  assert.equal(cpu.data[TIFR1], 0b011);
});

test('a timer loses no time when it is told again to run', () => {
  const RJMP_HERE = 0xcfff;
  const EVERY_64_CYCLES = 0b011;
  const chip = chipWith(RJMP_HERE);
  for (let cycle = 100; cycle <= 6500; cycle += 100) {
    chip.cpu.writeData(TCCR1B, EVERY_64_CYCLES);
    chip.runTo(cycle);
  }
  assert.equal(chip.cpu.readData(TCNT1L), Math.floor(6500 / 64));
});

test('a flagged pin change interrupts once PCICR allows it, whatever PCMSK then is', () => {
  const { cpu, ports } = chipWith();
  cpu.writeData(PCMSK0, 0b10);
  ports.B.setPin(1, true);
  cpu.writeData(PCICR, 1);
  cpu.writeData(PCMSK0, 0b110);
  assert.equal(cpu.nextInterrupt, PCINT0);
});

test("a press still interrupts after another port's PCMSK is written, as when an LED is switched", () => {
  const { cpu, ports } = chipWith();
  cpu.writeData(PCMSK0, 0b10);
  cpu.writeData(PCICR, 0b101);
  ports.B.setPin(1, true);
  cpu.writeData(PCMSK2, 0b100000);
  assert.equal(cpu.nextInterrupt, PCINT0);
});

test("writing the UART's control registers loses no received byte and no empty flag", () => {
  const { cpu, usart } = chipWith();
  cpu.writeData(UCSR0B, 0x98);
  usart.writeByte(65, true);
  cpu.writeData(UCSR0B, 0xb8);
  cpu.writeData(UCSR0A, 0x02);
  assert.deepEqual([cpu.data[UCSR0A], cpu.nextInterrupt], [0xa2, USART_RX]);
});

test('the EEPROM is ready after a read, and not during a write', () => {
  const { cpu } = chipWith();
  cpu.writeData(EECR, 0b1001);
  assert.equal(cpu.nextInterrupt, EE_READY);
  cpu.writeData(EECR, 0b1100);
  cpu.writeData(EECR, 0b1110);
  assert.equal(cpu.nextInterrupt, NONE);
});

test('sei; sleep wakes for an interrupt that is already pending', () => {
  const [SEI, SLEEP, CLI, INC_R16, STAY, NOP, RETI] = [0x9478, 0x9588, 0x94f8, 0x9503, 0xcfff, 0, 0x9518];
  const chip = chipWith(SEI, SLEEP, CLI, INC_R16, STAY, NOP, RETI);
  chip.cpu.writeData(SMCR, 1);
  chip.cpu.writeData(PCMSK0, 1);
  chip.cpu.writeData(PCICR, 1);
  chip.ports.B.setPin(0, true);
  chip.runTo(100);
  assert.equal(chip.cpu.data[16], 1);
});
