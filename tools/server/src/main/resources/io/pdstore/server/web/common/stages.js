import { h } from './dom.js';
import { count, duration } from './format.js';

/** When each stage of a job ran, on one time line. */
export function stageChart({ stages }) {
  if (stages.length === 0) return null;
  const start = Math.min(...stages.map((stage) => stage.startMillis));
  const span = Math.max(...stages.map((stage) => stage.startMillis + stage.millis)) - start || 1;
  return h('table.stages', { 'aria-label': 'Stages' },
    h('thead', {}, h('tr', {}, h('th', {}, 'Stage'), h('th'), h('th.number', {}, 'Time'), h('th.number', {}, 'Slot time'))),
    h('tbody', {}, stages.map((stage) => h('tr', { title: count(stage.parts, 'part') },
      h('td', {}, stage.name),
      h('td.track', {}, h('span', { '--at': (stage.startMillis - start) / span, '--size': stage.millis / span })),
      h('td.number', {}, duration(stage.millis)),
      h('td.number', {}, duration(stage.slotMillis))))));
}
