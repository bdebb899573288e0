import { refresh } from '../common/address.js';
import { post } from '../common/api.js';
import { openDialog } from '../common/dialog.js';
import { h } from '../common/dom.js';
import { duration } from '../common/format.js';
import { notice } from '../common/notices.js';
import { shares } from '../common/shares.js';
import { jobDetails } from './facts.js';

const SQL_CHARACTERS = 200;

export const isActive = (job) => job.state === 'running' || job.state === 'queued';

/** A job that ends before it can be cancelled needs no message: the list shows how it ended. */
const cancel = (job) => post('jobs/cancel', { id: job.id }).then(refresh, refresh);

export function jobList(jobs, picked, onPick) {
  if (jobs.length === 0) return notice('No jobs yet', 'Every query on this database appears here, whichever program ran it.');
  const row = (job) => h('tr', { 'data-job': job.id },
    h('td.pick', {}, isActive(job)
      ? h('span.spinner')
      : h('input', { type: 'checkbox', 'aria-label': `Compare ${job.id}`, 'data-key': `pick ${job.id}`, checked: picked.includes(job.id), onchange: () => onPick(job.id) })),
    h('td', {}, h(`span.state.${job.state}`, {}, job.state)),
    h('td.minor', { title: job.created }, new Date(job.created).toLocaleTimeString('en-GB')),
    h('td.statement', {}, h('button', { 'data-key': `open ${job.id}`, onclick: () => openDialog(`Job ${job.id}`, jobDetails(job)) }, job.sql.slice(0, SQL_CHARACTERS))),
    h('td.minor', {}, job.project, job.priority === 'batch' && h('span.note', {}, ' batch')),
    h('td.minor', {}, shares([job], { words: false })),
    h('td.number', {}, isActive(job) && h('button.cancel', { 'data-key': `cancel ${job.id}`, onclick: () => cancel(job) }, 'Cancel'), duration(job.queueMillis + job.runMillis)));
  return h('table.job-list', {},
    h('thead', {}, h('tr', {},
      h('td'), h('th', {}, 'State'), h('th.minor', {}, 'Started'), h('th', {}, 'SQL'), h('th.minor', {}, 'Project'), h('th.minor', {}, 'Rows'), h('th.number', {}, 'Time'))),
    h('tbody', {}, jobs.map(row)));
}
