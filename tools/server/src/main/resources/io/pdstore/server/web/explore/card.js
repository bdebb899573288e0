// The frame that all charts share. It outlives clicks, so the old picture stays, dimmed, until the new one is there.
import { addressOf } from '../common/address.js';
import { iconButton } from '../common/buttons.js';
import { openDialog } from '../common/dialog.js';
import { fill, h } from '../common/dom.js';
import { isNumeric } from '../common/format.js';
import { sqlBlock } from '../common/highlight.js';
import { failure, placeholder } from '../common/notices.js';
import { chartKind } from './fields.js';
import { toggled } from './view.js';

export function sqlButton(subject, currentSql) {
  return iconButton('sql', `Show the SQL of ${subject}`, () => openDialog(`SQL of ${subject}`,
    sqlBlock(currentSql()),
    h('p.actions', {}, h('a.button.primary', { href: addressOf('sql', { sql: currentSql() }) }, 'Open in the editor'))));
}

/** Fills an element with what `draw` promises, or with its failure; if the signal aborts first, leaves it to the next. */
export async function load(element, signal, draw) {
  element.ariaBusy = 'true';
  const content = await draw().catch((error) => failure(error));
  if (signal.aborted) return;
  fill(element, content);
  element.ariaBusy = 'false';
}

export function chartCard(name) {
  const note = h('span.note');
  const tools = h('div.tools');
  const header = h('header', {}, h('h2', { title: name }, h('bdi', {}, name)), note, tools);
  const body = h('div.card-body', {}, placeholder());
  const card = {
    element: h('section.card', { 'aria-label': name }, header, body),
    header,
    body,
    note,
    sql: '',
    showTools(scene, field, ...own) {
      const { view } = scene;
      const [other, words] = chartKind(field, view) === 'range' ? ['values', 'top values'] : ['histogram', 'a histogram'];
      fill(tools, own,
        isNumeric(field.type) && iconButton(other, `Show ${name} as ${words}`, () => scene.go({ flipped: toggled(view.flipped, name) })),
        sqlButton(name, () => card.sql),
        iconButton('close', `Remove the chart of ${name}`, () => scene.go({ fields: toggled(scene.charted, name) })));
    },
  };
  return card;
}

export const sideOf = (event) => (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey ? 'exclude' : 'include');
