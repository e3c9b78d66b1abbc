// The game's colours, in the order of their numbers. Each name is a class in base.css too.

export const COLOURS = ['green', 'red', 'yellow', 'blue', 'orange', 'white', 'purple', 'pink'] as const;
export type ColourName = (typeof COLOURS)[number];

/** The menu is on the first buttons, however many more there are. */
export const MENU_BUTTONS = 4;
