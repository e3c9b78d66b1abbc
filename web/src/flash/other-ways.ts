// The ways to flash a choice without Web Serial: avrdude, the Arduino IDE and make.
import type { Image } from '../circuit/block.ts';
import type { Options } from '../circuit/options.ts';
import { makeLine, sketch } from '../circuit/recipes.ts';
import { find, setText } from '../dom.ts';

/** A battery's options have no image here, and no sketch. */
export function showOtherWays(options: Options, image?: Image): void {
  setText(find('#make-line'), makeLine(options));
  find('#by-ide').hidden = find('#by-avrdude').hidden = !image;
  if (!image) return;
  const { file, hex } = image;
  setText(find('#sketch'), sketch(options));
  setText(find('#avrdude-line'), `avrdude -p atmega328p -c arduino -P PORT -b 115200 -D -U flash:w:${file}:i`);
  const href = `data:application/octet-stream,${encodeURIComponent(hex)}`;
  Object.assign(find('#download'), { textContent: `Download ${file}`, download: file, href });
}
