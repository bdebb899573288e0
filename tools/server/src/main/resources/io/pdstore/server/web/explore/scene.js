// A view joined with its table: all that a chart needs in order to draw itself, valid until the next click.
import { go } from '../common/address.js';
import { query } from '../common/api.js';
import { columnField, computedField, isTime, usefulColumns } from './fields.js';
import { MEASURES } from './measures.js';
import { viewAddress } from './view.js';

/** Answers that hold until the table changes. */
const known = { version: '', answers: new Map() };

export async function makeScene(view, table, signal) {
  const version = JSON.stringify([table.name, table.rows, table.bytes]);
  if (known.version !== version) Object.assign(known, { version, answers: new Map() });
  const { answers } = known;
  const shared = new Map();
  const stats = [];

  async function run(sql, until) {
    const answer = await query({ sql, project: 'explore' }, until);
    stats.push(answer.stats);
    return answer;
  }

  /** Charts that ask the same share one answer, unless one brings a signal of its own. */
  function ask(sql, ownSignal) {
    if (ownSignal) return run(sql, ownSignal);
    if (!shared.has(sql)) shared.set(sql, run(sql, signal));
    return shared.get(sql);
  }

  async function queryOnce(sql) {
    if (!answers.has(sql)) answers.set(sql, await ask(sql));
    return answers.get(sql);
  }

  const computed = await Promise.all(view.computed.map((each) => computedField(each, table.name, queryOnce)));
  const fields = [...computed, ...table.columns.map(columnField)];
  const byName = new Map(fields.map((each) => [each.name, each]));
  function field(name) {
    if (!byName.has(name)) throw new Error(`The table "${table.name}" has no field "${name}".`);
    return byName.get(name);
  }
  for (const filter of view.filters) field(filter.field);

  const measure = MEASURES.get(view.measure);
  if (!measure) throw new Error(`There is no measure "${view.measure}".`);
  const measured = measure.takes && field(view.of);
  const charted = [...new Set(view.fields ?? usefulColumns(table))].filter((name) => byName.has(name));
  return {
    view,
    table,
    signal,
    fields,
    field,
    charted,
    stats,
    queryOnce,
    query: ask,
    time: charted.map(field).find(isTime),
    measure: { adds: measure.adds, sql: measure.sql(measured?.sql), title: `${measure.title} ${measured?.name ?? ''}` },
    go: (changes) => go(viewAddress({ ...view, table: table.name, ...changes })),
  };
}
