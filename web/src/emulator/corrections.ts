// Where avr8js's registers differ from the ATmega328P's data sheet in ways that a firmware notices.
import * as avr from 'avr8js';

type Interrupt = Parameters<avr.CPU['queueInterrupt']>[0];

const TIMERS = [avr.timer0Config, avr.timer1Config, avr.timer2Config];

export function correctRegisters(cpu: avr.CPU, usart: avr.AVRUSART): void {
  correctTimerFlags(cpu);
  correctPrescalers(cpu);
  correctPinChange(cpu);
  correctUsart(cpu, usart);
  correctEeprom(cpu);
}

/** Lets avr8js take a write to a register, then calls `mend`. */
function afterWrite(cpu: avr.CPU, register: number, mend: (value: number, old: number) => void) {
  const write = cpu.writeHooks[register];
  cpu.writeHooks[register] = (value, old, address, mask) => {
    if (!write(value, old, address, mask)) cpu.data[register] = value;
    mend(value, old);
    return true;
  };
}

/** Makes an interrupt pending exactly if its flag and enable bits say that it is. */
function settle(cpu: avr.CPU, interrupt: Interrupt): void {
  cpu.clearInterrupt(interrupt, false);
  cpu.updateInterruptEnable(interrupt, cpu.data[interrupt.enableRegister]);
}

// Clearing one flag must leave the others.
function correctTimerFlags(cpu: avr.CPU): void {
  for (const { TIFR } of TIMERS) {
    afterWrite(cpu, TIFR, (value, old) => (cpu.data[TIFR] = old & ~value));
  }
}

// Choosing the clock that a timer already has must not restart its prescaler.
function correctPrescalers(cpu: avr.CPU): void {
  for (const { TCCRB } of TIMERS) {
    const write = cpu.writeHooks[TCCRB];
    cpu.writeHooks[TCCRB] = (value, old, address, mask) => value === old || write(value, old, address, mask);
  }
}

// PCICR, not PCMSK, decides whether a flagged pin change interrupts.
function correctPinChange(cpu: avr.CPU): void {
  for (const port of cpu.gpioPorts) {
    const { PCMSK, PCICR } = port.portConfig.pinChange!;
    cpu.writeHooks[PCMSK] = () => false;
    cpu.writeHooks[PCICR] ??= () => false;
    afterWrite(cpu, PCICR, () => settle(cpu, port['PCINT'] as Interrupt));
  }
}

// Only UDR clears "received" and "empty": writing a control register or taking the interrupt does not.
function correctUsart(cpu: avr.CPU, usart: avr.AVRUSART): void {
  const { UCSRA, UCSRB } = avr.usart0Config;
  const [received, empty] = [usart['RXC'] as Interrupt, usart['UDRE'] as Interrupt];
  Object.assign(empty, { constant: true });
  for (const register of [UCSRA, UCSRB]) {
    const write = cpu.writeHooks[register];
    cpu.writeHooks[register] = (...written) => {
      const flags = cpu.data[UCSRA] & (received.flagMask | empty.flagMask);
      write(...written);
      cpu.data[UCSRA] |= flags;
      settle(cpu, received);
      settle(cpu, empty);
      return true;
    };
  }
}

// EE_READY is a level: it is pending whenever it is enabled and no write is under way.
function correctEeprom(cpu: avr.CPU): void {
  const { EECR, eepromReadyInterrupt } = avr.eepromConfig;
  const [EEPE, EERIE] = [1 << 1, 1 << 3];
  const ready: Interrupt = {
    address: eepromReadyInterrupt,
    flagRegister: EECR,
    flagMask: EEPE,
    inverseFlag: true,
    enableRegister: EECR,
    enableMask: EERIE,
    constant: true,
  };
  afterWrite(cpu, EECR, (_, old) => {
    cpu.data[EECR] |= old & EEPE;
    settle(cpu, ready);
  });
}
