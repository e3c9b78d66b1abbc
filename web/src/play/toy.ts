// The toy: runs the virtual board in step with the screen, and joins it to the pads, the card and the speaker.
import { Choice } from '../circuit/choice.ts';
import { makeLine } from '../circuit/recipes.ts';
import { find, findAll, goTo, onClick, setText } from '../dom.ts';
import { Monitor } from '../monitor.ts';
import { Card, chordEndOf } from './card.ts';
import { showBoard, showCircuit } from './face.ts';
import type { Answered } from './follower.ts';
import { Hands, maskOf } from './hands.ts';
import { Mute } from './mute.ts';
import { Session } from './session.ts';
import { openSpeaker, type Speaker } from './speaker.ts';
import { keep, recall } from './storage.ts';

/** After a stall the board loses time, so that the player does not. */
const LONGEST_FRAME_MS = 100;
const MENU_CHORD_MS = 1200;
const ARMED_KEY = 'simon-armed';

/** Whoever runs the toy as a prop. */
interface Watcher {
  toyChanged(hasMaster: boolean): void;
  toyStarted(): void;
  toySaid(line: string): void;
}

export class Toy {
  private choice = new Choice([]);
  private session?: Session;
  private speaker?: Speaker;
  private chordEnds = 0;
  private readonly hands = new Hands((down, pressed) => this.press(down, pressed));
  private readonly monitor = new Monitor(find('#monitor'), (command) => this.type(command));
  private readonly card = new Card((command, answered) => this.ask(command, answered), () => this.holdMenuChord());
  private readonly mute = new Mute(() => this.ask('set sound on'));
  private readonly armed = find<HTMLInputElement>('#arming input');

  constructor(private readonly watcher: Watcher) {
    onClick('#start, #reset, #try', () => this.powerOn());
    onClick('#try', () => goTo('#play'));
    // A prop that woke disarmed after a reload would forget its room.
    this.armed.checked = recall(ARMED_KEY) === '1';
    this.armed.addEventListener('change', () => {
      keep(ARMED_KEY, String(Number(this.armed.checked)));
      this.running().board.setArmed(this.armed.checked);
    });
    document.addEventListener('visibilitychange', () => {
      this.hands.letGo();
      this.speaker?.play(0);
    });
    keepKeysForPlaying();
  }

  /** An illegal choice leaves it with the one before. A game goes on unless its image or its circuit changes. */
  offer(choice: Choice): void {
    const identity = ({ options }: Choice) => `${makeLine(options)} ${options.PICTURE}`;
    const next = choice.isLegal ? choice : this.choice;
    if (this.session && identity(next) === identity(this.choice)) return;
    this.choice = next;
    this.session = undefined;
    this.speaker?.play(0);
    this.monitor.clear();
    this.card.fit(next.options);
    showCircuit(next.circuit);
    this.hands.buttons = next.circuit.buttons.length;
    setText(find('#playing'), next.circuit.name ?? 'your own');
    find<HTMLInputElement>('#sound').disabled = next.options.LOCKED && next.options.SOUND === 'off';
    const preview = Session.preview(next);
    this.mute.start(preview.follower.settings.get('sound'));
    this.show(preview);
    this.watcher.toyChanged(next.options.MASTER);
  }

  /** As if it were typed in the monitor. */
  send(command: string): void {
    this.monitor.send(command);
  }

  // Browsers allow sound only after a click or a key, so the board waits for one too.
  private powerOn(): Session {
    this.speaker ??= openSpeaker();
    this.hands.letGo();
    this.monitor.follow();
    const session = (this.session = new Session(this.choice, (line) => this.watcher.toySaid(line)));
    this.watcher.toyStarted();
    session.board.setArmed(this.armed.checked);
    this.show(session);
    requestAnimationFrame((time) => this.frame(session, time, time));
    return session;
  }

  private running(): Session {
    return this.session ?? this.powerOn();
  }

  // A button that is down as the board starts would be reported as a wiring fault.
  private press(down: number, pressed: number): void {
    if (pressed && this.session?.follower.activity === 'menu') this.mute.overhearMenu(pressed);
    if (this.session?.follower.activity) return this.session.setButtons(down);
    if (down) this.running();
    this.hands.letGo();
  }

  private type(command: string): void {
    this.mute.overhear(command);
    this.running().follower.relay(command);
  }

  private ask(command: string, answered?: Answered): void {
    this.mute.overhear(command);
    this.running().follower.ask(command, answered);
  }

  // A mouse has only one finger.
  private holdMenuChord(): void {
    this.chordEnds = this.running().board.now + MENU_CHORD_MS;
    this.hands.hold('chord', maskOf(1) | maskOf(chordEndOf(this.choice.options)));
  }

  private frame(session: Session, time: number, before: number): void {
    if (session !== this.session) return;
    requestAnimationFrame((next) => this.frame(session, next, time));
    if (!document.hidden) this.run(session, Math.min(Math.floor(time) - Math.floor(before), LONGEST_FRAME_MS));
  }

  private run(session: Session, elapsed: number): void {
    const { board, follower, memory } = session;
    for (let ms = 0; ms < elapsed; ms++) {
      board.tick();
      this.speaker?.play(this.mute.isOn ? 0 : board.pitch, ms);
    }
    if (board.now >= this.chordEnds) this.hands.hold('chord', 0);
    for (const line of session.listen()) this.monitor.show(line);
    this.mute.follow(follower.settings.get('sound'));
    if (follower.activity !== 'menu') this.mute.forgetMenu();
    memory.saveIfChanged();
    this.show(session);
  }

  private show({ narrator, follower: { settings } }: Session): void {
    find('#start').hidden = Boolean(this.session);
    showBoard(this.session?.board, this.hands.down);
    narrator.show(Boolean(this.session));
    if (settings.size) this.card.mark(this.mute.isOn ? new Map([...settings, ['sound', 'off']]) : settings);
  }
}

// Space would work the last button again, and each of these ends a game. The keyboard keeps its place on the card.
function keepKeysForPlaying(): void {
  const toy = find('#toy');
  for (const button of findAll('#start, #reset, #menu button:not(#clear)')) {
    button.addEventListener('click', ({ detail: clicks }) => {
      if (clicks || !button.matches('table *')) toy.focus({ preventScroll: button.matches('[name]') });
    });
  }
  toy.addEventListener('keydown', (event) => event.key === ' ' && event.target === toy && event.preventDefault());
}
