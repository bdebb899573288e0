// An editor, and the rows or the plan of its statement.
import { addressOf, go } from '../common/address.js';
import { get, query } from '../common/api.js';
import { downloadButton } from '../common/buttons.js';
import { fill, h } from '../common/dom.js';
import { count, duration } from '../common/format.js';
import { grid } from '../common/grid.js';
import { failure, notice, placeholder } from '../common/notices.js';
import { identifier } from '../common/quoting.js';
import { shares } from '../common/shares.js';
import { stageChart } from '../common/stages.js';
import { editor } from './editor.js';
import { planTree } from './plan.js';

const MOST_ROWS = 1000;
const EXPLAIN = 'EXPLAIN ANALYZE\n';

export function sqlPage() {
  const input = editor(() => start());
  const tableList = h('div.table-list');
  const output = h('section.card.output', { 'aria-label': 'Result' });
  const stop = h('button', { hidden: true }, 'Cancel');
  const element = h('div.sql-page', {},
    h('section.card', {}, input.element,
      h('div.actions', {},
        h('button.primary', { onclick: () => start() }, 'Run'),
        h('button', { title: 'Run, and show the plan with its timings', onclick: () => start('plan') }, 'Explain'),
        stop,
        h('span.hint', {}, 'Ctrl+Enter runs'),
        tableList)),
    output);
  let lastRun;

  function start(show) {
    if (input.text().trim() !== '') go(addressOf('sql', { sql: input.text(), show }));
  }

  const sampleLink = (table) => h('a', { href: addressOf('sql', { sql: `SELECT *\nFROM ${identifier(table)}\nLIMIT 100` }) }, table);

  async function rows(sql, signal) {
    const answer = await query({ sql, maxRows: MOST_ROWS, project: 'sql' }, signal);
    return [
      heading(`${answer.truncated ? 'First ' : ''}${count(answer.rows.length, 'row')}`, answer, downloadButton(sql, 'csv'), downloadButton(sql, 'json')),
      grid(answer),
    ];
  }

  async function plan(sql, signal) {
    const answer = await query({ sql: EXPLAIN + sql, project: 'sql' }, signal).catch((error) => {
      // The place of an error counts the added line too; the statement alone gives the right one.
      if (error.position === undefined) throw error;
      return query({ sql, maxRows: 1, project: 'sql' }, signal).then(() => Promise.reject(new Error('Only a query has a plan.')));
    });
    const job = await get('job', { id: answer.stats.job }, signal).catch(() => ({ stages: [] }));
    return [heading('Plan', answer), planTree(answer.rows.flat()), stageChart(job)];
  }

  const heading = (title, { stats }, ...buttons) =>
    h('header', {}, h('h2', {}, title), h('span.note', {}, `in ${duration(stats.millis)}`), shares([stats]), buttons);

  async function run(sql, draw, signal) {
    const cancel = new AbortController();
    stop.onclick = () => cancel.abort();
    stop.hidden = false;
    output.ariaBusy = 'true';
    fill(output, placeholder());
    const content = await draw(sql, AbortSignal.any([signal, cancel.signal])).catch((error) => {
      if (error.position !== undefined && input.text() === sql) input.pointAt(error.position);
      return cancel.signal.aborted ? notice('Cancelled') : failure(error);
    });
    if (signal.aborted) return;
    stop.hidden = true;
    output.ariaBusy = 'false';
    fill(output, content);
  }

  async function show(parameters, signal) {
    const sql = parameters.get('sql');
    // A draft survives a visit to another page.
    input.setText(sql === null || sql === lastRun ? input.text() : sql);
    lastRun = sql;
    stop.hidden = true;
    output.ariaBusy = `${sql !== null}`;
    const { tables } = await get('tables', {}, signal);
    fill(tableList, tables.map(sampleLink));
    if (sql === null) fill(output, notice('Write a query, or start from a table', 'SQL here only reads: nothing can be changed.'));
    else await run(sql, parameters.get('show') === 'plan' ? plan : rows, signal);
  }
  return { element, show };
}
