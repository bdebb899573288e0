// What is known of one job, or of two side by side.
import { addressOf } from '../common/address.js';
import { h } from '../common/dom.js';
import { bytes, duration, number } from '../common/format.js';
import { sqlBlock } from '../common/highlight.js';
import { failure } from '../common/notices.js';
import { stageChart } from '../common/stages.js';

const FACTS = [
  ['Project', (job) => job.project],
  ['Reservation', (job) => job.reservation],
  ['Priority', (job) => job.priority],
  ['In the queue', (job) => duration(job.queueMillis)],
  ['Running', (job) => duration(job.runMillis)],
  ['Slot time', (job) => duration(job.slotMillis)],
  ['Waiting for slots', (job) => duration(job.slotWaitMillis)],
  ['Rows skipped', (job) => number(job.rowsSkipped)],
  ['Rows cached', (job) => number(job.rowsCached)],
  ['Rows scanned', (job) => number(job.rowsScanned)],
  ['Processed', (job) => bytes(job.bytesProcessed)],
  ['Peak memory', (job) => bytes(job.peakBytes)],
  ['Spilled', (job) => bytes(job.spilledBytes)],
];

export function jobDetails(job) {
  return [
    sqlBlock(job.sql),
    job.error && failure({ message: job.error }),
    h('dl.facts', {}, FACTS.map(([name, fact]) => h('div', {}, h('dt', {}, name), h('dd', {}, fact(job))))),
    stageChart(job),
    h('p.actions', {}, h('a.button', { href: addressOf('sql', { sql: job.sql }) }, 'Run in the editor')),
  ];
}

export function comparison({ summary, findings, jobs }) {
  const row = (name, cell) => h('tr', {}, h('th', { scope: 'row' }, name), jobs.map((job) => h('td', {}, cell(job))));
  return [
    h('p.diagnosis', {}, summary),
    h('ul.findings', {}, findings.map(({ cause, millis, evidence }) =>
      h('li', {}, h('strong', {}, cause), h('span.note', {}, ` about ${duration(millis)}`), h('p', {}, evidence)))),
    h('table.side-by-side', {},
      h('thead', {}, h('tr', {}, h('td'), jobs.map((job, i) => h('th', { scope: 'col' }, i === 0 ? 'Slower' : 'Faster', h('small', {}, job.id))))),
      h('tbody', {}, row('SQL', (job) => sqlBlock(job.sql)), FACTS.map(([name, fact]) => row(name, fact)))),
  ];
}
