import { h } from './dom.js';
import { percent } from './format.js';

const KINDS = [['rowsSkipped', 'skipped'], ['rowsCached', 'cached'], ['rowsScanned', 'scanned']];

/** The shares of rows skipped, cached and scanned over some jobs, as a bar with or without words. Null if there were none. */
export function shares(jobs, { words = true } = {}) {
  const rows = KINDS.map(([key]) => jobs.reduce((sum, job) => sum + job[key], 0));
  const total = rows.reduce((sum, part) => sum + part);
  if (total === 0) return null;
  const parts = KINDS.map(([, kind], i) => ({ kind, share: rows[i] / total, text: `${percent(rows[i] / total)} ${kind}` }));
  const summary = parts.map((part) => part.text).join(', ');
  return h('span.shares', {},
    h('span.shares-bar', { title: summary, role: 'img', 'aria-label': summary },
      parts.map(({ kind, share }) => h(`span.${kind}`, { '--size': share }))),
    words && parts.map(({ kind, text }) => h(`span.key.${kind}`, { 'aria-hidden': true }, text)));
}
