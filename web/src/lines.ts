// Cuts what a board prints into whole lines.

const LONGEST = 2000;

export class Lines {
  private unfinished = '';

  /** The lines that this text finishes. */
  take(text: string): string[] {
    const lines = (this.unfinished + text.replaceAll('\r', '')).split('\n');
    this.unfinished = lines.pop()!.slice(-LONGEST);
    return lines;
  }
}
