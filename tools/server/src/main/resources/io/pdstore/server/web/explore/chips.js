// The filters in words, each with a button that removes it.
import { iconButton } from '../common/buttons.js';
import { h } from '../common/dom.js';
import { valueLabel } from '../common/format.js';
import { isArray } from './fields.js';
import { isRange } from './view.js';

const VALUES_NAMED = 3;
const MOUSE_HINT = 'Click a value to filter, Shift-click to exclude it, or drag across a chart.';
const TOUCH_HINT = 'Tap a value to filter, or drag across a chart.';

export function rangeText({ from, to }) {
  const short = (bound) => bound.replace(/( \d\d:\d\d):00$/, '$1');
  if (from === undefined) return `< ${short(to)}`;
  if (to === undefined) return `≥ ${short(from)}`;
  const [day] = from.split(' ');
  return `${short(from)} to ${short(to).replace(`${day} `, '')}`;
}

function words(filter, field) {
  if (isRange(filter)) return h('strong', {}, rangeText(filter));
  const values = filter.include ?? filter.exclude;
  const [is, isNot] = isArray(field) ? ['has ', 'lacks '] : ['is ', 'is not '];
  return [
    filter.include ? is : isNot,
    h('strong', {}, values.slice(0, VALUES_NAMED).map((value, i) => [i > 0 && ', ', valueLabel(value)])),
    values.length > VALUES_NAMED && ` and ${values.length - VALUES_NAMED} more`,
  ];
}

export function chips(scene) {
  const { filters } = scene.view;
  if (filters.length === 0) return h('span.hint', {}, matchMedia('(hover: none)').matches ? TOUCH_HINT : MOUSE_HINT);
  return [
    filters.map((filter) => h('span.chip', { class: filter.exclude && 'excluding' },
      h('span', {}, h('bdi', {}, filter.field), ' ', words(filter, scene.field(filter.field))),
      iconButton('close', `Remove the filter on ${filter.field}`, () => scene.go({ filters: filters.filter((other) => other !== filter) })))),
    filters.length > 1 && h('button.quiet', { onclick: () => scene.go({ filters: [] }) }, 'Clear all'),
  ];
}
