// Opens the built page in headless Chromium, with the screen's clock in the test's hands.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';

export const BUILD = resolve(process.env.BUILD!);

/** Only ends a run that has hung. A test's own time-out would leave its browser open, and so the run going. */
const HUNG_MS = 900000;
setTimeout(() => {
  console.error('The tests have hung.');
  process.exit(1);
}, HUNG_MS).unref();

declare global {
  /** Draws frames for `ms`, and returns the number of each pad that lit meanwhile. */
  function advance(ms: number): number[];
}

/** Of the first of these programs that is there. */
export function pathOf(...programs: string[]): string {
  const script = 'for program; do command -v "$program" && break; done';
  return execFileSync('sh', ['-c', script, 'sh', ...programs], { encoding: 'utf8' }).trim();
}

/** The headless shell does half the work of a whole Chromium, and either does less with no make-believe GPU. */
export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ? pathOf(process.env.CHROMIUM) : pathOf('chromium-headless-shell', 'chromium');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-software-rasterizer'], timeout: 0 });
}

/** Runs `use` in a new browser profile, and fails if a page throws or asks the network for anything. */
export async function inProfile(browser: Browser, use: (profile: BrowserContext) => Promise<void>, screen = { hasTouch: true }) {
  const profile = await browser.newContext(screen);
  const problems: string[] = [];
  profile.setDefaultTimeout(120000); // only ends a test that has failed
  profile.on('weberror', (error) => problems.push(String(error.error())));
  profile.on('request', (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()));
  await use(profile).finally(() => profile.close());
  assert.deepEqual(problems, []);
}

export const PAGE = pathToFileURL(`${BUILD}/simon.html`).href;

export async function openPage(profile: BrowserContext, hash = ''): Promise<Page> {
  const page = await profile.newPage();
  await page.addInitScript(takeOverFrames);
  await page.goto(PAGE + hash);
  return page;
}

/** Gives a `test` whose cases share one browser. Each gets the page in a new profile. */
export function pageTests() {
  const browser = launch();
  after(async () => (await browser).close());
  return (name: string, body: (page: Page) => Promise<void>, hash?: string) =>
    void test(name, async () => inProfile(await browser, async (profile) => body(await openPage(profile, hash))));
}

/** As when a link is pasted over the address. */
export function setAddress(page: Page, hash: string): Promise<void> {
  return page.evaluate((hash) => void (location.hash = hash), hash);
}

/** A real click. Playwright's own first waits for frames to be painted, which is most of what it costs. */
export async function click(page: Page, selector: string): Promise<void> {
  const { x, y } = await centre(page, selector);
  await page.mouse.click(x, y);
}

/** Scrolls to it, and fails if it is disabled or something else is in the way. */
export function centre(page: Page, selector: string) {
  return page.evaluate((selector) => {
    const target = document.querySelector(selector)!;
    target.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (!target.contains(document.elementFromPoint(x, y)) || target.matches(':disabled')) throw new Error(`${selector} cannot be clicked`);
    return { x, y };
  }, selector);
}

export const textOf = (page: Page, selector: string) =>
  page.evaluate((selector) => document.querySelector<HTMLElement>(selector)!.innerText, selector);

export const holds = (page: Page, selector: string) => page.evaluate((selector) => Boolean(document.querySelector(selector)), selector);

/** Whether a monitor is scrolled so that the last place where it has these words can be read. */
export function monitorShows(page: Page, monitor: string, words: string): Promise<boolean> {
  return page.evaluate(([monitor, words]) => {
    const log = document.querySelector(`${monitor} pre`)!;
    const range = new Range();
    range.selectNode([...log.childNodes].filter((line) => line.textContent!.includes(words)).at(-1)!);
    const [line, box] = [range.getBoundingClientRect(), log.getBoundingClientRect()];
    return line.top >= box.top && line.bottom <= box.bottom;
  }, [monitor, words]);
}

export function chooseWiring(page: Page, name: string): Promise<void> {
  return click(page, `#wirings [value=${name}]`);
}

export const run = (page: Page, ms: number) => page.evaluate((ms) => advance(ms), ms);

function takeOverFrames(): void {
  let [now, waiting] = [0, [] as FrameRequestCallback[]];
  const lit = () => [...document.querySelectorAll('.pad.lit')].map((pad) => Number(pad.textContent));
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.advance = (ms) => {
    const flashes = [];
    for (const end = now + ms; now < end; ) {
      const [due, before] = [waiting, lit()];
      [now, waiting] = [now + 20, []];
      for (const callback of due) callback(now);
      flashes.push(...lit().filter((pad) => !before.includes(pad)));
    }
    return flashes;
  };
}
