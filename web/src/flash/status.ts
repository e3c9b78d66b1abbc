// Says how things stand with the port: a message, a progress bar, and a way to cancel.
import { find, setText } from '../dom.ts';

export class Status {
  readonly cancel: HTMLButtonElement;
  private readonly message: HTMLElement;
  private readonly progress: HTMLProgressElement;

  constructor(selector: string) {
    const root = find(selector);
    this.cancel = find('button', root);
    this.message = find('[role=status]', root);
    this.progress = find('progress', root);
  }

  /** The bar shows for as long as a fraction is given. */
  say(text: string, fraction?: number): void {
    setText(this.message, text);
    this.message.classList.remove('problem');
    Object.assign(this.progress, { hidden: fraction === undefined, value: fraction ?? 0 });
  }

  fail(text: string): void {
    this.say(text);
    this.message.classList.add('problem');
  }
}
