// A time chart or a histogram. Dragging over it, or arrows and Enter, choose a range, into which it then zooms.
import { h } from '../common/dom.js';
import { number, valueLabel } from '../common/format.js';
import { plot, verticalScale } from '../common/plot.js';
import { chartCard, load, sideOf } from './card.js';
import { rangeText } from './chips.js';
import { isTime } from './fields.js';
import { numberAxis } from './number-axis.js';
import { binsSql, extentSql } from './queries.js';
import { timeAxis } from './time-axis.js';
import { chosenRange, toggleValue, withFilters } from './view.js';

const PIXELS_PER_BIN = 6;
const PIXELS_PER_TIME_TICK = 85;
const NUMBER_ROOM = { bins: 32, ticks: 5 };

export function rangeCard(name) {
  const card = chartCard(name);

  async function draw(scene, field) {
    card.sql = extentSql(scene, field);
    const [extent] = (await scene.queryOnce(card.sql)).rows;
    if (extent[0] === null) return h('p.notice', {}, 'No values here');
    const width = Math.max(card.body.clientWidth, 300);
    const axis = isTime(field)
      ? timeAxis(field, extent.map(Number), { bins: width / PIXELS_PER_BIN, ticks: Math.round(width / PIXELS_PER_TIME_TICK) })
      : numberAxis(field, extent.map(Number), NUMBER_ROOM);
    card.sql = binsSql(scene, axis.bin);
    const { rows } = await scene.query(card.sql);
    card.note.textContent = axis.step;

    const amounts = axis.bounds.slice(1).map(() => null);
    for (const [bin, amount] of rows.filter(([bin]) => bin !== null)) amounts[axis.indexOf(bin)] = amount;
    const nulls = rows.find(([bin]) => bin === null);
    return [
      rows.length > (nulls ? 1 : 0) ? rangeChart(scene, name, axis, amounts) : h('p.notice', {}, nulls ? 'No values here' : 'No rows match'),
      nulls && h('button.nulls', { 'data-key': 'nulls', onclick: (event) => scene.go(toggleValue(scene.view, name, null, sideOf(event))) },
        valueLabel(null), h('data', { value: nulls[1] }, number(nulls[1]))),
    ];
  }

  return {
    element: card.element,
    show(scene) {
      card.showTools(scene, scene.field(name));
      return load(card.body, scene.signal, () => draw(scene, scene.field(name)));
    },
  };
}

function rangeChart(scene, name, { bounds, ticks }, amounts) {
  const scale = verticalScale(amounts.map(Number));
  const columns = amounts.map((amount, bin) => {
    const [zero, top] = [0, Number(amount) || 0].map(scale.place);
    return h('div', { 'data-from': bounds[bin], 'data-amount': amount },
      amount !== null && h('span.bar', { '--at': Math.min(zero, top), '--size': Math.abs(top - zero) }));
  });

  function describe(first, last) {
    const stretch = amounts.slice(first, last + 1);
    const amount = first === last ? stretch[0] : stretch.reduce((sum, each) => sum + Number(each), 0);
    return [(first === last || scene.measure.adds) && h('strong', {}, number(amount)), rangeText({ from: bounds[first], to: bounds[last + 1] })];
  }

  /** The outer bins reach as far as the range that is already chosen, or without end. */
  function choose(first, last) {
    const outer = chosenRange(scene.view, name);
    const from = first === 0 ? outer?.from : bounds[first];
    const to = last === amounts.length - 1 ? outer?.to : bounds[last + 1];
    if ((from ?? to) !== undefined) scene.go(withFilters(scene.view, name, [{ field: name, from, to }]));
  }

  const chart = plot({ scale, columns, ticks, describe });
  Object.assign(chart.area, { tabIndex: 0, role: 'application', ariaLabel: `${name}: arrows move, Shift extends, Enter filters` });
  chart.area.dataset.key = 'chart';
  listenForStretch(chart, columns.length, choose);
  return chart.element;
}

function listenForStretch({ area, columnAt, mark }, bins, choose) {
  let anchor;
  let cursor;
  const stretch = () => [Math.min(anchor ?? cursor, cursor), Math.max(anchor ?? cursor, cursor)];
  const moveTo = (bin) => {
    cursor = Math.max(0, Math.min(bins - 1, bin));
    mark(...stretch());
  };
  const leave = () => {
    anchor = cursor = undefined;
    mark();
  };
  area.onpointerdown = (event) => {
    if (event.button !== 0) return;
    area.setPointerCapture(event.pointerId);
    anchor = columnAt(event);
    moveTo(anchor);
  };
  area.onpointermove = (event) => moveTo(columnAt(event));
  area.onpointerup = () => anchor !== undefined && choose(...stretch());
  area.onpointerleave = area.onpointercancel = area.onblur = leave;
  area.onkeydown = (event) => {
    const next = { ArrowLeft: (cursor ?? bins) - 1, ArrowRight: (cursor ?? -1) + 1, Home: 0, End: bins - 1 }[event.key];
    if (event.key === 'Escape') leave();
    if (event.key === 'Enter' && cursor !== undefined) choose(...stretch());
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    anchor = event.shiftKey ? anchor ?? cursor : undefined;
    moveTo(next);
  };
}
