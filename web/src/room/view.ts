// Draws the whole panel from its state, and keeps nothing of its own.
import { COLOURS } from '../circuit/colours.ts';
import { element, find, setText } from '../dom.ts';
import { absent, roomOf, type Prop } from './prop.ts';
import { QUESTIONS, replyWords, triesWords, wordsOf } from './words.ts';

export interface PanelState {
  /** Only if it has a master. */
  toy?: Prop;
  /** It hides the toy even once it is unplugged, so that the toy is never taken for the room. */
  board?: Prop;
  /** The order that waits for a yes. */
  asking?: keyof typeof QUESTIONS;
}

export const shownProp = ({ board, toy }: PanelState) => board ?? toy ?? absent('no prop');

function drawPresses(presses: number[]): void {
  const list = find('#room-presses');
  if (list.textContent === presses.join('')) return;
  list.replaceChildren(...presses.map((number) => element('li', { className: COLOURS[number - 1] }, String(number))));
}

function drawQuestion({ asking }: PanelState): void {
  const dialog = find<HTMLDialogElement>('#room-confirm');
  if (!asking) return dialog.close();
  setText(find('#room-question'), QUESTIONS[asking]);
  setText(find('#room-yes'), `Yes, ${asking}`);
  if (!dialog.open) dialog.showModal();
}

export function drawPanel(state: PanelState): void {
  const { board, toy } = state;
  const prop = shownProp(state);
  const [room, { mood, headline, detail }] = [roomOf(prop), wordsOf(prop)];
  const isConnected = Boolean(board && board.room !== 'unplugged' && board.room !== 'disconnected');
  find('#room-sign').className = mood;
  setText(find('#room-source'), board ? 'Your board' : toy ? 'The toy on this page' : '');
  setText(find('#room-headline'), headline);
  setText(find('#room-detail'), detail);
  setText(find('#room-tries'), room ? triesWords(room) : '');
  find('#room-latest').hidden = !room;
  drawPresses(room ? prop.presses : []);
  setText(find('#room-reply'), prop.reply ? replyWords(prop.reply) : '');
  find('#room-reply').classList.toggle('problem', prop.reply?.outcome === 'error' || prop.reply?.outcome === 'lost');
  find<HTMLFieldSetElement>('#room-orders').disabled = !room;
  find('#room-connect').hidden = isConnected;
  find('#room-disconnect').hidden = !isConnected;
  find('#room-to-toy').hidden = !board || isConnected || !toy;
  drawQuestion(state);
}
