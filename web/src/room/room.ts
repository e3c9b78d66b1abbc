// The Room line, which a prop with a master prints at each change once it has been asked to `follow`.

export interface Room {
  armed: boolean;
  solved: boolean;
  open: boolean;
  /** From 1. In a game each round is a stage, and 0 means that none is under way. */
  stage: number;
  stages: number;
  presses: number;
  steps: number;
  /** 0 after a wrong press in this entry. */
  right: number;
  wrongTries: number;
  /** 0 is no limit. */
  tries: number;
  waitSeconds: number;
}

const ROOM = /^Room: armed (\d), solved (\d), open (\d), stage (\d+)\/(\d+), presses (\d+)\/(\d+), right (\d+), tries (\d+)\/(\d+), wait (\d+)(?:,|$)/;

export function readRoom(line: string): Room | undefined {
  const numbers = ROOM.exec(line)?.slice(1).map(Number);
  if (!numbers) return undefined;
  const [armed, solved, open, stage, stages, presses, steps, right, wrongTries, tries, waitSeconds] = numbers;
  return { armed: armed > 0, solved: solved > 0, open: open > 0, stage, stages, presses, steps, right, wrongTries, tries, waitSeconds };
}
