// What the engine is doing and has done. Ticking two jobs compares them.
import { addressOf, go, refreshAfter } from '../common/address.js';
import { get } from '../common/api.js';
import { iconButton } from '../common/buttons.js';
import { fill, h, select, switcher } from '../common/dom.js';
import { count } from '../common/format.js';
import { failure, placeholder } from '../common/notices.js';
import { comparison } from './facts.js';
import { isActive, jobList } from './list.js';
import { timeline } from './timeline.js';

const POLL_MILLIS = 1000;
const SPANS = [['60', 'Minute'], ['300', '5 minutes'], ['3600', 'Hour'], ['86400', 'Day']];
const GROUPS = [['project', 'By project'], ['reservation', 'By reservation']];

/** Leaves a part alone while its data is the same, so that polling does not disturb a selection or an open menu. */
function part(selector, attributes) {
  const element = h(selector, attributes);
  let shown;
  return {
    element,
    update(data, draw) {
      const text = JSON.stringify(data);
      if (text !== shown) fill(element, draw());
      shown = text;
    },
  };
}

export function jobsPage() {
  const [controls, chart] = [part('header'), part('div.timeline')];
  const compared = part('section.card.comparison', { 'aria-label': 'Comparison' });
  const list = part('section.card', { 'aria-label': 'Jobs' });
  chart.element.append(placeholder());
  const element = h('div.jobs-page', {},
    h('section.card', { 'aria-label': 'Slot use' }, controls.element, chart.element),
    h('div.jobs-split', {}, compared.element, list.element));

  async function compare(ids, signal) {
    const jobs = await Promise.all(ids.map((id) => get('job', { id }, signal)));
    const [slow, fast] = jobs.sort((a, b) => b.queueMillis + b.runMillis - a.queueMillis - a.runMillis);
    return get('jobs/compare', { slow: slow.id, fast: fast.id }, signal);
  }

  async function show(parameters, signal) {
    const choice = (name, choices) => (choices.find(([value]) => value === parameters.get(name)) ?? choices[0])[0];
    const state = { seconds: choice('seconds', SPANS), by: choice('by', GROUPS), compare: parameters.get('compare') || undefined };
    const change = (changes) => go(addressOf('jobs', { ...state, ...changes }));
    const picked = state.compare?.split(' ').slice(0, 2) ?? [];
    const pick = (id) => change({ compare: (picked.includes(id) ? picked.filter((other) => other !== id) : [...picked.slice(-1), id]).join(' ') });

    const [{ jobs }, use, diagnosis] = await Promise.all([
      get('jobs', {}, signal),
      get('jobs/timeline', { seconds: state.seconds }, signal),
      picked.length === 2 && compare(picked, signal).catch(({ message }) => ({ message })),
    ]);
    controls.update(state, () => [
      h('h2', {}, 'Slots in use'), h('span.note', {}, `of ${use.slots}`),
      switcher('Group', GROUPS, state.by, (by) => change({ by })),
      select('Time span', SPANS, state.seconds, (seconds) => change({ seconds })),
    ]);
    if (!chart.element.querySelector('.plot-area:hover')) fill(chart.element, timeline(use, Number(state.seconds), state.by));
    compared.update([state, diagnosis], () => diagnosis && [
      h('header', {}, h('h2', {}, 'Why was one slower?'), iconButton('close', 'Close the comparison', () => change({ compare: undefined }))),
      diagnosis.message ? failure(diagnosis) : comparison(diagnosis),
    ]);
    list.update([state, jobs], () => [
      h('header', {}, h('h2', {}, 'Jobs'), h('span.note', {}, `${count(jobs.filter(isActive).length, 'job')} active. Tick two to compare them.`)),
      jobList(jobs, picked, pick),
    ]);
    refreshAfter(POLL_MILLIS, signal);
  }
  return { element, show };
}
