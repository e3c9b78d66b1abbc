// Picks out of a board's lines those that its builder must not miss.
import { element, find } from '../dom.ts';

export class Verdict {
  private readonly root: HTMLElement;
  /** The one that indented lines now belong to. */
  private open?: HTMLElement;

  constructor(selector: string, private readonly bad: RegExp, private readonly good?: RegExp) {
    this.root = find(selector);
  }

  hear(line: string): void {
    if (line.startsWith('  ')) return this.open?.append(element('span', {}, line.trim()));
    this.open = undefined;
    if (!this.good?.test(line) && !this.bad.test(line)) return;
    // A board may repeat itself, and what it now says outdates the opposite.
    const className = this.good?.test(line) ? 'good' : 'bad';
    for (const old of [...this.root.children]) {
      if (old.className !== className || old.firstChild!.textContent === line) old.remove();
    }
    this.open = this.root.appendChild(element('p', { className }, element('b', {}, line)));
  }

  clear(): void {
    this.root.replaceChildren();
  }
}
