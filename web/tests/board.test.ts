// What a firmware may count on at the pins, on the page's chip and on avr8js as it comes.
// The test writes the registers itself, while the chip's program stands still.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Board } from '../src/emulator/board.ts';
import { Chip, EEPROM_SIZE, PlainChip } from '../src/emulator/chip.ts';
import type { Circuit, Way } from '../src/circuit/circuit.ts';

const STAY = Uint8Array.of(0xff, 0xcf);
const [PCIFR, PCICR] = [0x3b, 0x68];
const WIRING: Omit<Circuit, 'way'> = {
  leds: [10, 3, 13, 14],
  buttons: [9, 2, 12, 15],
  buzzer: [4, 7],
  ledsOn: 'high',
  lamps: false,
  winActive: 'high',
};

function boardOf(Kind: typeof PlainChip, way: Way = 'gnd'): Board {
  const board = new Board(STAY, { ...WIRING, way }, new Uint8Array(EEPROM_SIZE), Kind);
  board.chip.cpu.writeData(PCICR, 0b111);
  return board;
}

/** One pin's bit in each of its registers. */
function pinOf({ chip }: Board, pin: number) {
  const { cpu } = chip;
  const [{ portConfig }, bit] = chip.pin(pin);
  const setter = (register: number) => (on: boolean) =>
    cpu.writeData(register, (cpu.data[register] & ~(1 << bit)) | (Number(on) << bit));
  return {
    port: setter(portConfig.PORT),
    output: setter(portConfig.DDR),
    watch: setter(portConfig.pinChange!.PCMSK),
    read: () => Boolean(cpu.readData(portConfig.PIN) & (1 << bit)),
  };
}

/** Whether a pin change waits to interrupt. Asking clears it. */
function tookChange({ chip: { cpu } }: Board): boolean {
  const pending = cpu.nextInterrupt >= 0;
  cpu.writeData(PCIFR, 0b111);
  return pending;
}

function hold(board: Board, buttons: number): void {
  board.setButtons(buttons);
  for (const end = board.now + 21; board.now < end; ) board.tick();
}

// Wokwi has no correction for this, so the firmware must allow for it.
test('PlainChip: writing a PCMSK drops a waiting pin change, which stays flagged', () => {
  const board = boardOf(PlainChip);
  const button = pinOf(board, WIRING.buttons[0]);
  button.watch(true);
  button.port(true);
  assert.ok(board.chip.cpu.nextInterrupt >= 0);
  pinOf(board, WIRING.leds[1]).watch(true);
  assert.deepEqual([board.chip.cpu.data[PCIFR], tookChange(board)], [0b001, false]);
});

for (const Kind of [Chip, PlainChip]) {
  test(`${Kind.name}: a driven LED pin reads its own level at once, whatever it read as an input`, () => {
    const board = boardOf(Kind);
    for (const led of WIRING.leds.map((pin) => pinOf(board, pin))) {
      for (const [before, level] of [[false, true], [true, false], [true, true], [false, false]]) {
        led.port(before);
        led.output(true);
        led.output(false);
        assert.equal(led.read(), before, 'an LED is no pull-down');
        led.port(level);
        led.output(true);
        assert.equal(led.read(), level);
      }
    }
  });

  test(`${Kind.name}: a watched LED pin interrupts when it is switched, and not for a press`, () => {
    const board = boardOf(Kind);
    for (const pin of WIRING.buttons) pinOf(board, pin).port(true);
    for (const led of WIRING.leds.map((pin) => pinOf(board, pin))) {
      led.port(true);
      led.output(true);
      led.watch(true);
      hold(board, 0b1111);
      hold(board, 0);
      assert.deepEqual([led.read(), tookChange(board)], [true, false]);
      led.port(false);
      assert.ok(tookChange(board));
    }
  });

  test(`${Kind.name}: a button to GND needs its pull-up to rise, and floats without it`, () => {
    const board = boardOf(Kind);
    const button = pinOf(board, WIRING.buttons[0]);
    button.watch(true);
    const steps: [step: () => void, level: boolean, interrupts: boolean][] = [
      [() => button.port(true), true, true],
      [() => button.port(false), true, false],
      [() => hold(board, 1), false, true],
      [() => button.port(true), false, false],
      [() => button.port(false), false, false],
      [() => hold(board, 0), false, false],
      [() => button.port(true), true, true],
    ];
    for (const [step, ...expected] of steps) {
      step();
      assert.deepEqual([button.read(), tookChange(board)], expected, String(step));
    }
  });

  test(`${Kind.name}: a button to 5 V falls to its pull-down once the pull-up is off`, () => {
    const board = boardOf(Kind, '5v');
    const button = pinOf(board, WIRING.buttons[0]);
    for (const down of [1, 0]) {
      hold(board, down);
      button.port(true);
      button.port(false);
      assert.equal(button.read(), Boolean(down));
    }
  });

  test(`${Kind.name}: a buzzer between two pins sounds while one swings, and not once both are let go`, () => {
    const board = boardOf(Kind);
    const [first, second] = WIRING.buzzer.map((pin) => pinOf(board, pin));
    for (const pin of [second, first]) pin.output(true);
    for (let ms = 0; ms < 20; ms++) {
      first.port(ms % 2 === 0);
      board.tick();
    }
    assert.equal(Math.round(board.pitch), 500);
    for (const pin of [first, second]) pin.output(false);
    hold(board, 0);
    assert.equal(board.pitch, 0);
  });
}
