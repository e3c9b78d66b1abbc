// For the tests: reads a circuit back from a finished picture, by where each leg is drawn.
// It shares no code or layout with the drawing.

import assert from 'node:assert/strict';

/** A leg is the name of the place that it is plugged into. A + leg comes first. */
export interface Part {
  kind: string;
  name: string;
  legs: string[];
}

const COLOUR_CODE = 'black brown red orange yellow green blue violet grey white'.split(' ');

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, first = '']) => first);
}

/** The innermost groups that are marked as parts, without the key's samples. */
function groupsOf(svg: string) {
  const [drawing = ''] = svg.split('<g data-part="key"');
  return [...drawing.matchAll(/<g data-part="(\w+)"(?: data-of="([^"]*)")?[^>]*>(.*?)<\/g>/gs)].map(
    ([, kind = '', owner, body = '']) => ({
      kind,
      body,
      name: [owner ?? [], captures(body, />([^<]*)<\/text>/g)[0] ?? ''].flat().join(':'),
      dots: [...body.matchAll(/<circle cx="([\d.]+)" cy="([\d.]+)"([^>]*)/g)].map(
        ([, x, y, rest = '']) => ({
          x: Number(x),
          y: Number(y),
          isLeg: rest.includes('data-leg'),
        }),
      ),
    }),
  );
}

/** Names each hole and socket by its metal. Rows, from the top: 2 rails, 5, 5, and 2 rails. */
function placesOf(svg: string): Map<string, string> {
  const groups = groupsOf(svg);
  const rows = groups.filter(({ kind }) => kind === 'holes').map(({ dots }) => dots);
  rows.sort((one, other) => Number(one[0]?.y) - Number(other[0]?.y));
  assert.equal(rows.length, 14);
  const metal = (row: number, x: number) =>
    row < 2 || row > 11 ? `rail ${row}` : `${row < 7 ? 'upper' : 'lower'} strip ${x}`;
  return new Map([
    ...rows.flatMap((dots, row) => dots.map(({ x, y }) => [`${x},${y}`, metal(row, x)] as const)),
    ...groups
      .filter(({ kind }) => kind === 'socket')
      .flatMap(({ dots, name }) =>
        dots.map(({ x, y }) => [`${x},${y}`, `uno:${name.replace('~', '')}`] as const),
      ),
    ...groups
      .filter(({ kind }) => kind === 'terminal')
      .flatMap(({ dots, name }) => dots.map(({ x, y }) => [`${x},${y}`, name] as const)),
  ]);
}

function ohmsOf(body: string): string {
  const [tens = NaN, units = NaN, zeros = NaN] = captures(body, /data-band="(\w+)"/g).map((band) =>
    COLOUR_CODE.indexOf(band),
  );
  return String((10 * tens + units) * 10 ** zeros);
}

/** Fails if a leg misses the holes, or two share one. A resistor is named by its bands. */
export function partsInPicture(svg: string): Part[] {
  const free = placesOf(svg);
  const plugIn = ({ x, y }: { x: number; y: number }) => {
    const place = free.get(`${x},${y}`);
    assert.ok(place, `no free hole at ${x},${y}`);
    free.delete(`${x},${y}`);
    return place;
  };
  return groupsOf(svg)
    .map(({ kind, name, body, dots }) => ({
      kind,
      name: kind === 'resistor' ? ohmsOf(body) : name,
      legs: kind === 'terminal' ? [name] : dots.filter(({ isLeg }) => isLeg).map(plugIn),
    }))
    .filter(({ legs }) => legs.length > 0);
}

/** Maps each place to one name for all that wires join it to: the Uno's pin, where there is one. */
function netsOf(wires: string[][]): (place: string) => string {
  return (place) => {
    const joined = new Set([place]);
    for (const member of joined) {
      for (const end of wires.filter((ends) => ends.includes(member)).flat()) joined.add(end);
    }
    const pins = [...joined].filter((member) => member.startsWith('uno:'));
    return pins.length > 0
      ? pins.sort().join(' shorted to ').replaceAll('uno:', '')
      : String([...joined].sort()[0]);
  };
}

/**
 * Every path out of the Uno and back, such as "5 > resistor 220 > led 1 > GND", and what each module's terminal
 * is on. An LED or a buzzer that is entered by its − leg is "backwards".
 * A button's legs are two joined pairs, unless it is `turned` by a quarter.
 */
export function pathsOf(parts: Part[], turned = false): string[] {
  const sides = ({ legs: [a = '', b = '', c = '', d = ''] }: Part) =>
    turned
      ? [
          [a, c],
          [b, d],
        ]
      : [
          [a, b],
          [c, d],
        ];
  const net = netsOf(
    parts.flatMap((part) =>
      part.kind === 'wire' ? [part.legs] : part.kind === 'button' ? sides(part) : [],
    ),
  );
  const steps = parts
    .filter(({ kind }) => kind !== 'wire' && kind !== 'terminal')
    .flatMap(({ kind, name, legs }) => {
      const step = {
        label: `${kind} ${name}`,
        from: net(String(legs[0])),
        to: net(String(legs.at(-1))),
      };
      const label = ['led', 'buzzer'].includes(kind) ? `${step.label} backwards` : step.label;
      return [step, { label, from: step.to, to: step.from }];
    });
  const isPin = (name: string) => !/strip|rail|:/.test(name);
  const follow = (from: string, came: string): string[] =>
    steps
      .filter((step) => step.from === from && step.to !== came)
      .flatMap(({ label, to }) =>
        (isPin(to) ? [to] : follow(to, from)).map((rest) => `${label} > ${rest}`),
      );
  const starts = new Set(
    steps.map(({ from }) => from).filter((name) => isPin(name) && name !== 'GND' && name !== '5V'),
  );
  return [
    ...[...starts].flatMap((pin) => follow(pin, '').map((rest) => `${pin} > ${rest}`)),
    ...parts.filter(({ kind }) => kind === 'terminal').map(({ name }) => `${net(name)} > ${name}`),
  ].sort();
}

/** Each part that is drawn over the column numbers, or whose body or label lies under one. */
export function partsOnNumbers(svg: string): string[] {
  const boxesOf = (body: string) =>
    captures(body, /<rect ([^>]*)/g).map((rect) => ['x', 'y', 'width', 'height'].map((name) => Number(new RegExp(`\\b${name}="(.*?)"`).exec(rect)![1])));
  const overlap = (one: number[], other: number[]) =>
    [0, 1].every((axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2]);
  const groups = groupsOf(svg);
  const layer = groups.findIndex(({ kind }) => kind === 'numbers');
  const numbers = boxesOf(groups[layer].body);
  const isOnOne = (body: string) => boxesOf(body).some((box) => numbers.some((number) => overlap(box, number)));
  return groups.filter(({ body }, index) => index > layer || (index < layer && isOnOne(body))).map(({ kind, name }) => `${kind} ${name}`);
}

/** Each place where a wire runs along another, or over its plug, so that the eye could take one for the other. */
export function hiddenWires(svg: string): string[] {
  const NEAREST = 7;
  const runs = groupsOf(svg)
    .filter(({ kind }) => kind === 'wire')
    .flatMap(({ body }, wire) => {
      const points = captures(body, /points="([^"]*)"/g)[0].split(' ').map((point) => point.split(',').map(Number));
      const ends = [points[0], points.at(-1)!].map((end) => [end, end]);
      return [...points.slice(1).map((to, index) => [points[index], to]), ...ends].map((run) => ({ wire, run }));
    });
  const span = (run: number[][], axis: number) => run.map((point) => point[axis]).sort((a, b) => a - b);
  const gap = (one: number[][], other: number[][], axis: number) =>
    Math.max(span(one, axis)[0], span(other, axis)[0]) - Math.min(span(one, axis)[1], span(other, axis)[1]);
  const along = (one: number[][], other: number[][], axis: number) =>
    [one, other].every(([from, to]) => from[axis] === to[axis]) &&
    gap(one, other, axis) < NEAREST &&
    gap(one, other, 1 - axis) < NEAREST;
  return runs.flatMap((one) =>
    runs
      .filter(({ wire, run }) => wire > one.wire && (along(one.run, run, 0) || along(one.run, run, 1)))
      .map(({ run }) => `${one.run.join(' to ')} and ${run.join(' to ')}`),
  );
}
