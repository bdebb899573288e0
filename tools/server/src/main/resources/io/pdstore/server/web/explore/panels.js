// The parts of the page that belong to no one field.
import { downloadButton } from '../common/buttons.js';
import { h } from '../common/dom.js';
import { count, duration, number, percent } from '../common/format.js';
import { grid } from '../common/grid.js';
import { shares } from '../common/shares.js';
import { sqlButton } from './card.js';
import { rowsSql, totalSql } from './queries.js';

const ROWS_SHOWN = 100;

/** Of a wider table, the rows show the charted fields. */
const MOST_COLUMNS = 60;

export async function totals(scene) {
  const [[rows, amount]] = (await scene.query(totalSql(scene))).rows;
  const all = scene.table.rows;
  const ofAll = scene.view.filters.length === 0 ? 'the whole table' : `${percent(rows / (all || 1))} of ${count(all, 'row')}`;
  return [
    h('h2', {}, scene.measure.title),
    h('data.total', { value: amount }, number(amount)),
    h('span.note', {}, scene.view.of === undefined ? ofAll : `${count(rows, 'row')} · ${ofAll}`),
  ];
}

export async function matchingRows(scene) {
  const isWide = scene.fields.length > MOST_COLUMNS;
  const fields = isWide && scene.charted.length > 0 ? scene.charted.map(scene.field) : scene.fields.slice(0, MOST_COLUMNS);
  const sql = rowsSql(scene, fields);
  const firstRows = `${sql}${scene.time ? `\nORDER BY ${scene.time.sql} DESC` : ''}\nLIMIT ${ROWS_SHOWN}`;
  const answer = await scene.query(firstRows);
  const extent = answer.rows.length < ROWS_SHOWN ? count(answer.rows.length, 'row') : `${scene.time ? 'latest' : 'first'} ${ROWS_SHOWN}`;
  return [
    h('header', {}, h('h2', {}, 'Matching rows'), h('span.note', {}, extent, isWide && ', charted fields only'),
      sqlButton('the rows', () => firstRows), downloadButton(sql, 'csv')),
    grid(answer),
  ];
}

export function cost(stats, millis) {
  return [h('span', {}, h('strong', {}, duration(millis)), ` for ${stats.length} ${stats.length === 1 ? 'query' : 'queries'}`), shares(stats)];
}
