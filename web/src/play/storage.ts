// The browser's storage, which may be blocked. Then the page says so, and remembers until it is closed.
import { find, setText } from '../dom.ts';

const unsaved = new Map<string, string>();

export function warn(problem: string): void {
  setText(find('#storage'), problem);
}

export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    warn("This browser's storage is blocked or full, so records last until you close the page.");
  }
}
