// Joins the page's parts to the one choice, which lives in the address.
import { hashForQuery, readAddress, writeAddress } from './circuit/address.ts';
import type { Choice } from './circuit/choice.ts';
import { Form } from './circuit/form.ts';
import { showPlan } from './circuit/plan.ts';
import { find, findAll, goTo, onClick, setText } from './dom.ts';
import { Finder } from './flash/finder.ts';
import { Flasher } from './flash/flasher.ts';
import { Usb } from './flash/usb.ts';
import { Toy } from './play/toy.ts';
import { Panel } from './room/panel.ts';

const usb = new Usb();
const panel: Panel = new Panel(usb, (order) => toy.send(order));
const toy = new Toy(panel);
const form = new Form(choose);
const flasher = new Flasher(usb);
new Finder(usb, (found) => form.chooseBreadboard(readAddress(found).typed));

function choose(choice: Choice): void {
  history.pushState(null, '', writeAddress(choice));
  showChoice();
}

function showChoice(): void {
  const choice = readAddress(location.hash);
  form.show(choice);
  showPlan(choice);
  flasher.offer(choice);
  toy.offer(choice);
  setText(find('#link'), location.href);
  find('#bad-choice').hidden = choice.isLegal;
}

const meant = hashForQuery(location);
if (meant) history.replaceState(null, '', location.pathname + meant);
addEventListener('popstate', showChoice);
showChoice();
find('#on-disk').hidden = location.protocol !== 'file:';

// Following a link within the page would put its anchor in the choice's place.
addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  goTo(link.hash);
});

for (const { id } of findAll('.copy pre')) {
  onClick(`#${id} + button`, async () => {
    getSelection()!.selectAllChildren(find(`#${id}`));
    await navigator.clipboard?.writeText(find(`#${id}`).textContent!);
  });
}
