// The shape of one pad in a ring of them. Lengths are hundredths of the toy's width, and angles go clockwise from the top.

type Point = [x: number, y: number];

const CENTRE: Point = [50, 50];
const [RIM, UNDER_HUB, NUMBER_RING] = [45, 14, 31];
const [HALF_GAP, CORNER] = [1.5, 2.2];

const towards = ([x, y]: Point, angle: number, length: number): Point => [x + length * Math.sin(angle), y - length * Math.cos(angle)];

function arc(centre: Point, radius: number, from: number, to: number, pieces: number): Point[] {
  return Array.from({ length: pieces + 1 }, (_, piece) => towards(centre, from + ((to - from) * piece) / pieces, radius));
}

/** Its sides stand back from the two angles, so that the gap between pads is even; and its outer corners are round. */
function outline(from: number, to: number): Point[] {
  const [atHub, atRim] = [HALF_GAP / UNDER_HUB, (HALF_GAP + CORNER) / (RIM - CORNER)].map(Math.asin);
  const [first, last] = [from + atRim, to - atRim];
  return [
    towards(CENTRE, from + atHub, UNDER_HUB),
    ...arc(towards(CENTRE, first, RIM - CORNER), CORNER, from - Math.PI / 2, first, 6),
    ...arc(CENTRE, RIM, first, last, 48),
    ...arc(towards(CENTRE, last, RIM - CORNER), CORNER, last, to + Math.PI / 2, 6),
    towards(CENTRE, to - atHub, UNDER_HUB),
  ];
}

/** The custom properties by which play.css draws that pad. Pad 1 ends at the top, and pad 2 begins there. */
export function wedgeStyle(number: number, count: number): string {
  const angle = (pads: number) => (2 * Math.PI * (pads - 1)) / count;
  const points = outline(angle(number - 1), angle(number));
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const inBox = ([x, y]: Point) => [`${(100 * (x - left)) / (right - left)}%`, `${(100 * (y - top)) / (bottom - top)}%`];
  const [numberX, numberY] = inBox(towards(CENTRE, angle(number - 0.5), NUMBER_RING));
  return [
    `--box: ${top}% ${100 - right}% ${100 - bottom}% ${left}%`,
    `--outline: polygon(${points.map((point) => inBox(point).join(' ')).join()})`,
    `--hub: ${inBox(CENTRE).join(' ')}`,
    `--x: ${numberX}`,
    `--y: ${numberY}`,
  ].join(';');
}
