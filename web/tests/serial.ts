// Stands in for `navigator.serial`: one port, whose far end is in the test's hands.
import type { Page } from 'playwright-core';

declare global {
  /** Calls a method of the far end. It takes the JSON of a Call. */
  function cable(call: string): void;
  /** Ends a call, with the board's reply or the name of a DOMException if there is either. */
  function answer(id: number, result: number[] | string | null): void;
  /** Hands the page bytes from the board, or the name of an error. */
  function deliver(bytes: number[] | string): void;
}
type Method = 'requestPort' | 'getPorts' | 'open' | 'setSignals' | 'write' | 'close';
type Call = [id: number, method: Method, argument: never];
type Result = number[] | string | void;
export type FarEnd = Record<Method, (argument: never) => Result | Promise<Result>>;

/** An upload is hundreds of calls, and Playwright's own bindings cost several times what the browser's do. */
export async function installSerial(page: Page, far: FarEnd): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const serve = async ([id, method, argument]: Call) => {
    const expression = `answer(${id}, ${JSON.stringify((await far[method](argument)) ?? null)})`;
    await session.send('Runtime.evaluate', { expression }).catch(() => {}); // the page may be gone
  };
  session.on('Runtime.bindingCalled', ({ payload }) => void serve(JSON.parse(payload) as Call));
  await session.send('Runtime.enable');
  await session.send('Runtime.addBinding', { name: 'cable' });
  await page.addInitScript(replaceSerial);
}

export function deliverTo(page: Page, bytes: number[] | string): Promise<void> {
  return page.evaluate((bytes) => deliver(bytes), bytes).catch(() => {}); // the page may be gone
}

// As in a browser, an error ends the stream, a lost device has none, an abort ends a write, and a locked port cannot close.
function replaceSerial(): void {
  let incoming: ReadableStreamDefaultController<Uint8Array> | undefined;
  const calls: ((result: number[] | string | null) => void)[] = [];
  window.answer = (id, result) => calls[id](result);
  const call = async (method: Method, argument?: unknown) => {
    const result = await new Promise<number[] | string | null>((resolve) => cable(JSON.stringify([calls.push(resolve) - 1, method, argument])));
    if (typeof result === 'string') throw new DOMException(`${method} failed`, result);
    if (result) deliver(result);
  };
  const newReadable = () =>
    new ReadableStream<Uint8Array>({
      start: (controller) => void (incoming = controller),
      cancel: () => (incoming = undefined),
    });
  const port = {
    readable: null as ReadableStream<Uint8Array> | null,
    writable: null as WritableStream<Uint8Array> | null,
    setSignals: (signals: SerialOutputSignals) => call('setSignals', signals),
    async open({ baudRate }: SerialOptions) {
      await call('open', baudRate);
      port.readable = newReadable();
      port.writable = new WritableStream({
        write: (bytes, { signal }) =>
          new Promise((resolve, reject) => {
            signal.onabort = reject;
            call('write', [...bytes]).then(resolve, reject);
          }),
      });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError('The port is locked');
      await call('close');
    },
  };
  window.deliver = (bytes) => {
    if (typeof bytes !== 'string') return incoming?.enqueue(Uint8Array.from(bytes));
    incoming?.error(new DOMException('Reading failed', bytes));
    incoming = undefined;
    port.readable = bytes === 'NetworkError' ? null : newReadable();
  };
  const serial = {
    requestPort: () => call('requestPort').then(() => port),
    getPorts: () => call('getPorts').then(() => [port], () => []),
  };
  Object.defineProperty(navigator, 'serial', { value: serial });
}
