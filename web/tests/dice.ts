// Seeded chance, for the tests.

export class Dice {
  constructor(private state: number) {}

  /** From 0 to `count` - 1. */
  below(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  /** Removes what it picks. */
  take<T>(from: T[], count: number): T[] {
    return Array.from({ length: count }, () => from.splice(this.below(from.length), 1)[0]);
  }
}
