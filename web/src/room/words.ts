// Puts a prop's state into the panel's words.
import type { Absence, Prop, Reply } from './prop.ts';
import type { Room } from './room.ts';

export interface Words {
  mood: 'quiet' | 'playing' | 'waiting' | 'solved' | 'trouble';
  /** Short enough to be read across a room. */
  headline: string;
  detail: string;
}

const ABSENCES: Record<Absence, Words> = {
  'no prop': { mood: 'quiet', headline: 'No prop', detail: 'Connect one, or give the toy a game master in step 1.' },
  off: { mood: 'quiet', headline: 'Switched off', detail: 'Press Start on the toy.' },
  starting: { mood: 'quiet', headline: 'Starting…', detail: 'Waiting for the board to report.' },
  silent: { mood: 'trouble', headline: 'No answer', detail: "Check the board's power, and that it runs this game." },
  'no master': { mood: 'trouble', headline: 'No game master', detail: 'This board cannot be run from here. Flash it with MASTER=1.' },
  unplugged: { mood: 'trouble', headline: 'UNPLUGGED', detail: 'Plug the board in, and connect again.' },
  disconnected: { mood: 'quiet', headline: 'Not connected', detail: 'Connect the board to see its room.' },
};

const OUTCOMES = { sent: 'No answer yet.', done: 'It was carried out.', lost: 'No answer came, so it may not have been carried out.' };

function entryWords({ presses, steps, right }: Room): string {
  const count = `${presses} of ${steps} pressed`;
  if (!presses) return count;
  return right ? `${count}, right so far` : `${count}, with a mistake`;
}

export function wordsOf({ room }: Prop): Words {
  if (typeof room === 'string') return ABSENCES[room];
  const stage = `Stage ${room.stage} of ${room.stages}`;
  if (!room.armed) return { mood: 'quiet', headline: 'Not armed', detail: 'Its arming switch is open.' };
  if (room.solved) return { mood: 'solved', headline: 'SOLVED', detail: room.open ? 'The lock is open.' : 'The lock is shut.' };
  if (room.waitSeconds) return { mood: 'waiting', headline: `Waiting ${room.waitSeconds} s`, detail: stage };
  if (!room.stage) return { mood: 'quiet', headline: 'Ready', detail: 'No game is under way.' };
  return { mood: 'playing', headline: stage, detail: entryWords(room) };
}

export function triesWords({ wrongTries, tries }: Room): string {
  if (tries) return `Wrong tries: ${wrongTries} of ${tries}`;
  return wrongTries ? `Wrong tries: ${wrongTries}, with no limit` : 'Tries: no limit';
}

/** They name the order and are in the past, so they stay true whatever the room does next. */
export function replyWords(reply: Reply): string {
  if (reply.outcome === 'error') return `${reply.order ? `The prop refused “${reply.order}”` : 'The prop reported'}: ${reply.cause}.`;
  return `Last order: ${reply.order}. ${OUTCOMES[reply.outcome]}`;
}

export const QUESTIONS = {
  solve: 'Solve it now? The lock opens, as if the players had won.',
  restart: "Restart it? The lock shuts, and the players' progress and wrong tries are forgotten.",
};
