// Plays the page as a person does: by its pads, keys, card and serial monitor.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { centre, chooseWiring, click, holds, monitorShows, openPage, pageTests, run, setAddress, textOf } from './browser.ts';
import { command, log, lose, pad, playRounds, start, tap, watch, words } from './player.ts';
import { RELEASED } from './released.ts';

const pageTest = pageTests();

const pads = (page: Page, state: string) => page.locator(`.pad.${state}`).allTextContents();
const marked = async (page: Page) => (await page.locator('#menu [aria-pressed=true]').allTextContents()).join(' ');

async function clickCard(page: Page, command: string): Promise<void> {
  await click(page, `#menu [value="${command}"]`);
  await run(page, 500);
}

async function reset(page: Page): Promise<void> {
  await click(page, '#reset');
  await run(page, 1000);
}

pageTest('on a phone, a loss after five rounds is told, and stays told; and the record outlasts a reload', async (page) => {
  await page.setViewportSize({ width: 390, height: 664 });
  assert.equal(await words(page), 'Score 0 Press Start. Watch, then repeat. Record 0');
  await start(page);
  assert.equal(await words(page), 'Score 0 Watch… Record 0');
  await page.touchscreen.tap(...(Object.values(await centre(page, pad((await watch(page, 1))[0]))) as [number, number]));
  await run(page, 300);
  await playRounds(page, 2, 5);
  const [due] = await watch(page, 6);
  assert.equal(await words(page), 'Score 5 Your turn. Record 5');
  await click(page, pad((due % 4) + 1));
  await run(page, 1000);
  assert.equal(await words(page), 'Score 5 Game over. You scored 5. A new record! Record 5');
  await run(page, 15000);
  assert.match(await log(page), /Game over at level: 6\nNew high score!\nGame over at level: 1\n/);
  assert.equal(await words(page), 'Score 5 Game over. You scored 5. A new record! Press any pad to try again. Record 5');
  await tap(page, 1);
  assert.equal(await words(page), 'Score 0 Watch… Record 5');
  assert.match(await page.evaluate(() => localStorage.getItem('simon-eeprom')!), /^f{1024}[0-9a-f]{1024}$/);

  await page.reload();
  assert.match(await words(page), /Press Start.* Record 5$/);
});

pageTest('only watching gets an invitation; a win stays told, through a replay too', async (page) => {
  await start(page, 9000);
  assert.equal(await words(page), 'Score 0 Press any pad to try again. Record 0');
  assert.doesNotMatch(await textOf(page, '#play'), /No press seen|Now:|seed:/);
  await tap(page, 1);
  await playRounds(page, 1, 2);
  await run(page, 15000);
  assert.equal(await words(page), 'Score 2 You win, with a score of 2! A new record! Press any pad to try again. Record 2');
  await clickCard(page, 'last');
  assert.match(await words(page), /You win.* A replay. Press any pad to play/);
  await tap(page, 1);
  assert.equal(await words(page), 'Score 0 Watch… Record 2');
}, '#LENGTH=2');

pageTest('a key is held for as long as it is down; a hidden tab pauses the game', async (page) => {
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await start(page);
  const [due] = await watch(page, 1);
  await hide(true);
  await run(page, 60000);
  await hide(false);
  await page.keyboard.down(String(due));
  await run(page, 2000);
  assert.deepEqual(await pads(page, 'lit'), [String(due)]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await run(page, 100);
  assert.deepEqual(await pads(page, 'lit'), []);
  assert.match(await log(page), /High score: 0\nLevel cleared: 1\n$/);
});

const CHORDS: Record<string, (page: Page) => Promise<unknown>> = {
  async fingers(page) {
    const screen = await page.context().newCDPSession(page);
    const touchPoints = [{ id: 1, ...(await centre(page, pad(1))) }, { id: 4, ...(await centre(page, pad(4))) }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await run(page, 1300);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  },
  async keys(page) {
    for (const key of '14') await page.keyboard.down(key);
    await run(page, 1300);
    for (const key of '14') await page.keyboard.up(key);
  },
  async mouse(page) {
    await click(page, '#open');
    await run(page, 1800);
  },
};

pageTest('the menu opens by fingers, keys or the mouse, and the card marks what was chosen there', async (page) => {
  await CHORDS.fingers(page);
  assert.doesNotMatch(await log(page), /Warning/, 'two fingers switch it on');
  for (const [index, style] of ['steady', 'classic', 'relaxed'].entries()) {
    await Object.values(CHORDS)[index](page);
    await run(page, 300);
    assert.match(await words(page), /menu is open/);
    await tap(page, 2, 2 + index);
    assert.equal(await marked(page), `solo ${style} on 100`);
  }
});

pageTest('Open is no wiring fault before Start, and no move in a turn that 1 would win', async (page) => {
  await CHORDS.mouse(page);
  assert.match(await words(page), /menu is open/);
  await reset(page);
  await watch(page, 1);
  await CHORDS.mouse(page);
  assert.match(await words(page), /^Score 0 The menu is open.* Record 0$/);
  assert.doesNotMatch(await log(page), /Warning|Level cleared|Game over/);
}, '#SEQUENCE=1');

pageTest('a click on the card sets a setting, or says why not; clearing asks first, and tells', async (page) => {
  assert.equal(await marked(page), 'solo arcade on 100');
  await clickCard(page, 'last');
  assert.equal(await textOf(page, '#card-note'), 'The board says: no game has scored yet.');
  for (const setting of ['length 8', 'game reverse']) await clickCard(page, `set ${setting}`);
  assert.equal(await marked(page), 'reverse arcade on 8');
  await playRounds(page, 1, 1);
  for (const [answer, told, record] of [['keep', 'kept', 1], ['clear', 'cleared', 0]]) {
    await click(page, '#clear');
    await click(page, `#confirm [value=${answer}]`);
    await run(page, 500);
    assert.equal(await textOf(page, '#card-note'), `The records were ${told}.`);
    assert.equal(await textOf(page, '#record'), String(record));
  }
  await command(page, 'reset settings');
  assert.equal(await marked(page), 'solo arcade on 100');
  await reset(page);
  assert.match(await log(page), /High score: 0\n$/);
});

pageTest('replies are in view, markup stays text, and the keys go on playing', async (page) => {
  await start(page);
  for (const width of [320, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await command(page, 'help');
    for (const line of ['> help', 'seed takes']) assert.ok(await monitorShows(page, '#monitor', line), `${line} at ${width}`);
  }
  await page.$eval('#monitor pre', (monitor) => monitor.scrollTo(0, 0));
  await command(page, 'status');
  assert.ok(await monitorShows(page, '#monitor', 'seed: random'));

  await page.keyboard.type('<b>é</b> ');
  await page.keyboard.down('1');
  await run(page, 100);
  assert.deepEqual(await pads(page, 'down'), []);
  await page.keyboard.up('1');
  await page.keyboard.press('Enter');
  await run(page, 400);
  assert.match(await log(page), /> <b>é<\/b> 1\nError:/);
  assert.ok(!(await holds(page, '#monitor pre *')));

  await command(page, 'new');
  const due = String((await watch(page, 1))[0]);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(due);
  await page.keyboard.up(due);
  await run(page, 300);
  assert.match(await log(page), /> new\nLevel cleared: 1\n$/);
  assert.equal(await page.inputValue('#monitor input'), '');

  for (const restart of [reset, (page: Page) => clickCard(page, 'set game solo')]) {
    await restart(page);
    await playRounds(page, 1, 1);
    await page.keyboard.press('Space');
    await playRounds(page, 2, 2);
  }
});

pageTest('two tabs lose no game and no record', async (page) => {
  await start(page);
  await playRounds(page, 1, 2);
  const second = await openPage(page.context());
  await clickCard(second, 'set style steady');
  await playRounds(second, 1, 1);
  const stored = await second.evaluate(() => localStorage.getItem('simon-eeprom'));
  await page.waitForFunction((stored) => localStorage.getItem('simon-eeprom') === stored, stored, { polling: 50 });
  await second.close();
  await playRounds(page, 3, 3);
  assert.match(await words(page), /^Score 3 .* Record 3$/);
  await page.reload();
  await command(page, 'scores');
  assert.match(await log(page), /solo arcade: 3\nsolo steady: 1\n$/);
});

pageTest('clearing takes the records that another tab has set, too', async (page) => {
  await start(page);
  const second = await openPage(page.context());
  await start(second);
  await playRounds(second, 1, 1);
  await run(second, 300);
  assert.match(await words(second), /Record 1$/);
  const stored = await second.evaluate(() => localStorage.getItem('simon-eeprom'));
  await page.waitForFunction((stored) => localStorage.getItem('simon-eeprom') === stored, stored, { polling: 50 });
  await command(page, 'clear scores');
  await reset(page);
  assert.match(await words(page), /Record 0$/);
});

pageTest('each image keeps its settings, through a change of circuit and through a reload', async (page) => {
  await clickCard(page, 'set game reverse');
  await chooseWiring(page, 'wokwi');
  assert.equal(await marked(page), 'solo classic on 100');
  await clickCard(page, 'set length 14');
  await page.reload();
  assert.equal(await marked(page), 'solo classic on 14');
  for (const [wiring, settings] of [['d5', 'reverse arcade on 100'], ['wokwi', 'solo classic on 14']]) {
    await chooseWiring(page, wiring);
    await start(page, 500);
    assert.equal(await marked(page), settings);
  }
});

pageTest('what a released page stored opens whole, even after another image has run', async (page) => {
  for (const { wiring, stored, said } of RELEASED) {
    await page.evaluate((stored) => (localStorage.clear(), localStorage.setItem('simon-eeprom', stored)), stored);
    for (const other of [wiring, 'd4']) {
      await setAddress(page, `#WIRING=${other}`);
      await reset(page);
      await setAddress(page, `#WIRING=${wiring}`);
      for (const question of ['status', 'scores']) await command(page, question);
      assert.ok((await log(page)).endsWith(said), await log(page));
    }
  }
});

pageTest('there is one mute, and it is remembered', async (page) => {
  await page.addInitScript(() => {
    AudioParam.prototype.setTargetAtTime = function (volume) {
      if (volume) document.body.dataset.heard = '';
      return this;
    };
  });
  const soundIs = async (on: boolean) => {
    assert.equal(await page.isChecked('#sound'), on);
    assert.match(await marked(page), on ? / on / : / off /);
    await page.reload();
    await start(page, 300);
    assert.deepEqual([await page.isChecked('#sound'), await holds(page, '[data-heard]')], [on, on]);
  };
  const toggle = () => click(page, '#sound').then(() => run(page, 500));
  await start(page);
  await playRounds(page, 1, 1);
  await toggle();
  assert.match(await words(page), /^Score 1/, 'the game goes on');
  await soundIs(false);
  await clickCard(page, 'set sound on');
  await soundIs(true);
  await CHORDS.mouse(page);
  await tap(page, 3, 2);
  await soundIs(false);
  await toggle();
  await soundIs(true);
  await toggle();
  for (const [row, on] of [[1, false], [3, true]] as const) {
    await CHORDS.mouse(page);
    await tap(page, row, 1);
    assert.equal(await page.isChecked('#sound'), on, `after ${row}, 1 in the menu`);
  }
});

pageTest('damaged or blocked storage is named, and the game plays', async (page) => {
  await page.evaluate(() => localStorage.setItem('simon-eeprom', 'ff00'));
  await start(page);
  assert.match(await textOf(page, '#storage'), /damaged/);
  assert.equal(await page.evaluate(() => localStorage.getItem('simon-eeprom-damaged')), 'ff00');

  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { value: null }));
  await page.reload();
  await start(page);
  await playRounds(page, 1, 1);
  await reset(page);
  assert.match(await textOf(page, '#storage'), /blocked/);
  assert.match(await log(page), /High score: 1\n$/);
});

pageTest('the toy plays a circuit of your own, and a prop', async (page) => {
  await start(page);
  await playRounds(page, 1, 2);
  assert.match(await log(page), /LEDs: A0 D13 D2\nButtons: A5 D3 D8, wired to GND\nBuzzer: none\n[^]*Level cleared: 2/);
  assert.deepEqual([await holds(page, `${pad(4)}[hidden]`), await textOf(page, '#open')], [true, 'Open: hold 1 + 3']);

  await setAddress(page, '#CODE=1,3,2&WIN_PIN=A5&WIN_ACTIVE=low&ARM_PIN=A4&LOCKED=1');
  assert.match(await words(page), /Press Start, then enter the code/);
  await start(page);
  assert.match(await words(page), /Not armed/);
  assert.match(await textOf(page, '#card-note'), /locked/);
  await click(page, '#arming');
  await run(page, 1500);
  await tap(page, 1, 3, 3);
  await run(page, 3000);
  assert.match(await words(page), /That was not the code. Enter the code./);
  assert.equal(await textOf(page, '#lock'), 'Lock shut');
  await tap(page, 1, 3, 2);
  assert.match(await words(page), /You win.* Solved/);
  assert.equal(await textOf(page, '#lock'), 'Lock open');
}, '#LEDS=A0,13,2&BUTTONS=A5,3,8&BUZZER=none&LEDS_ON=low&LEDS_OFF=driven&PICTURE=pull-ups');

pageTest('a knockout says who is out and who won', async (page) => {
  await start(page);
  await lose(page, 1);
  await run(page, 500);
  assert.match(await words(page), /Colour \d is out/);
  await run(page, 30000);
  assert.match(await words(page), /You win.* Colour \d is a winner/);
}, '#GAME=knockout');

pageTest('a flash sounds its pitch, and fades in and out', async (page) => {
  const RATE = 48000;
  await page.evaluate((rate) => {
    const audio = new OfflineAudioContext(1, 2 * rate, rate);
    Object.assign(window, { audio, AudioContext: new Proxy(Object, { construct: () => audio }) });
    Object.assign(audio, { resume() {} });
    let now = 0;
    Object.defineProperty(audio, 'currentTime', { get: () => now / 1000 });
    requestAnimationFrame(function follow(time) {
      now = time;
      requestAnimationFrame(follow);
    });
  }, RATE);
  await start(page);
  const samples = await page.evaluate<string>('audio.startRendering().then((sound) => sound.getChannelData(0).join())');
  const sound = samples.split(',').map(Number);
  const onset = sound.findIndex((sample) => sample !== 0);
  const during = (from: number, to: number) => sound.slice(onset + (from * RATE) / 1000, onset + (to * RATE) / 1000);
  const peak = (from: number, to: number) => Math.max(...during(from, to).map(Math.abs));

  // The greeting begins with 262 Hz for 150 ms, then rests for 50.
  const rises = during(30, 130).filter((sample, index, all) => sample > 0 && all[index - 1] <= 0);
  assert.ok([26, 27].includes(rises.length), `${rises.length} periods in 100 ms`);
  const full = peak(30, 130);
  assert.ok(peak(0, 0.5) < full / 4 && peak(190, 195) < full / 100);
  assert.ok(Array.from({ length: 20 }, (_, ms) => peak(145 + ms, 147 + ms) / full).some((level) => level > 0.1 && level < 0.5));
});

pageTest('the keyboard reaches every control, and each has a name', async (page) => {
  await page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
  assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /- (button|link|textbox|combobox|radio|checkbox)(?! ")/);
  await page.evaluate(() => addEventListener('focusin', ({ target }) => ((target as HTMLElement).dataset.reached = '')));
  const controls = ':is(a, button, input:not([type=radio]), select, summary, :checked[type=radio]):not(:disabled):visible';
  for (let stops = (await page.locator(controls).count()) + 2; stops > 0; stops--) await page.keyboard.press('Tab');
  assert.deepEqual(await page.locator(`${controls}:not([data-reached], [inert] *):not(wokwi-pushbutton *)`).allTextContents(), []);

  await page.press('#start', 'Enter');
  await run(page, 1000);
  await page.press(pad((await watch(page, 1))[0]), 'Space');
  await run(page, 400);
  assert.match(await log(page), /Level cleared: 1/);
}, '#WIRING=d5');
