// A serial monitor: what a board prints, always as text, and a line to type commands in.
import { find } from './dom.ts';

const KEPT_LINES = 400;

export class Monitor {
  private readonly log: HTMLElement;

  constructor(root: HTMLElement, private readonly write: (command: string) => void) {
    this.log = find('[role=log]', root);
    const input = find<HTMLInputElement>('input', root);
    find('form', root).addEventListener('submit', (event) => {
      event.preventDefault();
      this.send(input.value);
      input.value = '';
    });
  }

  /** Keeps the end in view, unless the reader has scrolled away from it. */
  show(line: string): void {
    const { log } = this;
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    log.append(`${line}\n`);
    while (log.childNodes.length > KEPT_LINES) log.firstChild!.remove();
    if (following) this.follow();
  }

  send(command: string): void {
    this.show(`> ${command}`);
    this.follow();
    this.write(command);
  }

  /** For when the reader has asked for something new, and so wants to see it. */
  follow(): void {
    this.log.scrollTop = this.log.scrollHeight;
  }

  clear(): void {
    this.log.replaceChildren();
  }
}
