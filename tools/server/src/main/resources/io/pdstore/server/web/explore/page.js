// Charts of one table, where each click adds a filter and redraws them all.
import { refresh, refreshAfter } from '../common/address.js';
import { get } from '../common/api.js';
import { fill, h } from '../common/dom.js';
import { notice, placeholder } from '../common/notices.js';
import { load } from './card.js';
import { chips } from './chips.js';
import { chartKind } from './fields.js';
import { cost, matchingRows, totals } from './panels.js';
import { rangeCard } from './range-card.js';
import { makeScene } from './scene.js';
import { toolbar } from './toolbar.js';
import { valuesCard } from './values-card.js';
import { readView } from './view.js';

const POLL_MILLIS = 2000;

/** Changes the children only if they differ, because moving an element takes its focus. */
function arrange(parent, children) {
  if (children.length !== parent.children.length || children.some((child, i) => child !== parent.children[i])) fill(parent, children);
}

export function explorePage() {
  const tools = h('div.toolbar');
  const filters = h('div.filters', { role: 'group', 'aria-label': 'Filters' });
  const top = h('div.explore-top', {}, tools, filters);
  const total = h('section.totals', { 'aria-label': 'Total' });
  const overview = h('div.overview');
  const charts = h('div.charts');
  const rows = h('section.card.rows', {}, placeholder());
  const noCharts = notice('No charts here', 'Choose some under Fields.');
  const footer = h('footer.cost', { role: 'status' });
  const element = h('div.explore', {}, placeholder());
  let cards = new Map();
  let tables = [];

  // Coming back from a terminal is when a new table is expected.
  addEventListener('focus', async () => {
    const now = element.isConnected && await get('tables').catch(() => null);
    if (now && String(now.tables) !== String(tables)) refresh();
  });

  function cardsFor(scene) {
    const wanted = scene.view.show === 'rows' ? scene.charted.filter((name) => name === scene.time?.name) : scene.charted;
    cards = new Map(wanted.map((name) => {
      const kind = chartKind(scene.field(name), scene.view);
      const key = JSON.stringify([scene.table.name, name, kind]);
      return [key, cards.get(key) ?? { name, ...(kind === 'range' ? rangeCard(name) : valuesCard(name)) }];
    }));
    return [...cards.values()];
  }

  async function draw(scene) {
    const showsRows = scene.view.show === 'rows';
    const all = cardsFor(scene);
    const elements = (isTimeChart) => all.filter(({ name }) => (name === scene.time?.name) === isTimeChart).map((card) => card.element);
    fill(tools, toolbar(scene, tables));
    fill(filters, chips(scene));
    arrange(overview, [total, ...elements(true)]);
    arrange(charts, all.length === 0 ? [noCharts] : elements(false));
    arrange(element, [top, overview, showsRows ? rows : charts, footer]);
    await Promise.all([
      load(total, scene.signal, () => totals(scene)),
      showsRows && load(rows, scene.signal, () => matchingRows(scene)),
      ...all.map((card) => card.show(scene)),
    ]);
  }

  async function show(parameters, signal) {
    const start = performance.now();
    const view = readView(parameters);
    footer.ariaBusy = 'true';
    ({ tables } = await get('tables', {}, signal));
    if (tables.length === 0) {
      fill(element, notice('This database has no tables yet', h('code', {}, 'pdstore import DB FILE'), 'The table appears here as soon as it is in.'));
      refreshAfter(POLL_MILLIS, signal);
      return;
    }
    const scene = await makeScene(view, await get('table', { name: view.table ?? tables[0] }, signal), signal);
    await draw(scene);
    if (signal.aborted) return;
    fill(footer, cost(scene.stats, performance.now() - start));
    footer.ariaBusy = 'false';
  }
  return { element, show };
}
