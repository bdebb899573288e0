// The top values of a field, each a button that filters by it.
import { iconButton } from '../common/buttons.js';
import { h } from '../common/dom.js';
import { compact, number, percent, valueLabel, valueText } from '../common/format.js';
import { chartCard, load, sideOf } from './card.js';
import { isArray } from './fields.js';
import { totalSql, valuesSql } from './queries.js';
import { chosenValues, toggleValue } from './view.js';

const TYPING_PAUSE_MILLIS = 60;

const toEntries = ({ rows }) => rows.map(([value, amount]) => ({ value: value === null ? null : String(value), amount }));

export function valuesCard(name) {
  const card = chartCard(name);
  const search = h('input', { type: 'search', hidden: true, placeholder: 'Search values', 'aria-label': `Search ${name}`, oninput, onkeydown });
  card.header.after(search);
  let scene;
  let drawing = new AbortController();
  let pause;

  function oninput() {
    drawing.abort();
    card.body.ariaBusy = 'true';
    clearTimeout(pause);
    pause = setTimeout(redraw, TYPING_PAUSE_MILLIS);
  }

  function onkeydown(event) {
    if (event.key === 'Escape') toggleSearch();
  }

  function toggleSearch() {
    search.hidden = !search.hidden;
    (search.hidden ? card.header.querySelector('.search-button') : search).focus();
    if (search.value === '') return;
    search.value = '';
    redraw();
  }

  function redraw() {
    drawing.abort();
    drawing = new AbortController();
    const signal = AbortSignal.any([scene.signal, drawing.signal]);
    return load(card.body, signal, () => draw(scene, scene.field(name), signal));
  }

  async function draw(scene, field, signal) {
    const text = search.value;
    card.sql = valuesSql(scene, field, { search: text });
    const [top, total] = await Promise.all([scene.query(card.sql, signal).then(toEntries), scene.query(totalSql(scene, field))]);
    const chosen = text ? [] : ['include', 'exclude'].flatMap((side) => chosenValues(scene.view, name, side));
    const outside = chosen.filter((value) => !top.some((entry) => entry.value === value));
    const found = outside.length === 0 ? [] : toEntries(await scene.query(valuesSql(scene, field, { only: outside }), signal));
    const pinned = outside.map((value) => found.find((entry) => entry.value === value) ?? { value, amount: null });
    if (top.length + pinned.length === 0) return h('p.notice', {}, text ? 'No value contains that' : 'No rows match');
    return valueList(scene, name, top, pinned, Number(total.rows[0][1]));
  }

  return {
    element: card.element,
    show(next) {
      scene = next;
      const field = scene.field(name);
      card.note.textContent = field.distinct > 10 && !isArray(field) ? `${compact(field.distinct)} values` : '';
      card.showTools(scene, field, iconButton('search', `Search the values of ${name}`, toggleSearch));
      return redraw();
    },
  };
}

function valueList(scene, name, top, pinned, total) {
  const amounts = [...top, ...pinned].map((entry) => Number(entry.amount));
  const largest = Math.max(...amounts.filter(Number.isFinite).map(Math.abs)) || 1;
  const hasShares = scene.measure.adds && total > 0 && amounts.every((amount) => amount >= 0 && amount <= total * 1.000001);
  const [included, excluded] = ['include', 'exclude'].map((side) => chosenValues(scene.view, name, side));

  function item({ value, amount }, index) {
    const choose = (side) => scene.go(toggleValue(scene.view, name, value, side));
    const state = (included.includes(value) && 'included') || (excluded.includes(value) && 'excluded');
    return h(index === top.length ? 'li.pinned' : 'li', { class: state, '--size': Math.abs(amount) / largest || 0 },
      h('button.value', {
        title: valueText(value),
        'aria-pressed': state === 'excluded' ? 'mixed' : `${state === 'included'}`,
        'data-key': JSON.stringify(value),
        onclick: (event) => choose(sideOf(event)),
      },
      h('span.label', {}, valueLabel(value)),
      h('data', { value: amount }, number(amount)),
      hasShares && h('span.share', {}, percent(amount / total))),
      iconButton('exclude', `Exclude ${valueText(value)}`, () => choose('exclude')));
  }
  const list = h('ol.values', { class: included.length > 0 && 'has-choice', onkeydown: moveByArrows }, [...top, ...pinned].map(item));
  for (const button of list.querySelectorAll('.exclude-button, li + li .value')) button.tabIndex = -1;
  return list;
}

/** The list is one stop for Tab, so that twenty charts are not hundreds of stops. */
function moveByArrows(event) {
  const item = event.target.closest('li');
  const next = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector('.value').focus();
}
