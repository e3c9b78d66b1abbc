// The two programs that `make` compiled, as .hex files. build.js fills them in.
declare const PROGRAMS: Record<'game' | 'finder', string>;

export const { game: GAME_HEX, finder: FINDER_HEX } = PROGRAMS;
