import { h } from './dom.js';
import { isNumeric, valueLabel, valueText } from './format.js';

/** A browser lays out about this many in a second. */
const MOST_CELLS = 25_000;

const LONG_CHARACTERS = 40;

/** The answer to a query, as a table that scrolls. A wide one shows fewer rows, and says so. */
export function grid({ columns, types, rows }) {
  const classes = types.map((type) => isNumeric(type) && 'number');
  const shown = rows.slice(0, Math.ceil(MOST_CELLS / columns.length));
  const cell = (value, column) => {
    const text = valueText(value);
    return h('td', { class: classes[column], title: text.length > LONG_CHARACTERS && text }, valueLabel(value));
  };
  return h('div.grid', { tabindex: 0, role: 'region', 'aria-label': 'Rows' },
    h('table', {},
      h('thead', {}, h('tr', {}, columns.map((name, column) =>
        h('th', { class: classes[column], scope: 'col' }, h('bdi', {}, name), h('small', {}, types[column]))))),
      h('tbody', {}, shown.map((row) => h('tr', {}, row.map(cell))))),
    rows.length === 0 && h('p.notice', {}, 'No rows'),
    shown.length < rows.length && h('p.notice', {}, `With so many columns, only ${shown.length} rows are shown.`));
}
