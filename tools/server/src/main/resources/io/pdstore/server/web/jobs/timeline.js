// Slots in use over time, stacked by project or by reservation.
import { h } from '../common/dom.js';
import { number } from '../common/format.js';
import { plot, verticalScale } from '../common/plot.js';

const COLUMNS = 60;
const COLOURS = 7;

export function timeline({ now, slots, uses }, seconds, by) {
  const width = seconds / COLUMNS;
  const start = (Math.floor(now / width) + 1) * width - seconds;
  const recent = uses.filter((use) => use.second >= start && use.second < start + seconds);
  if (recent.length === 0) return h('p.notice', {}, 'No slot was in use in this time');
  const names = [...new Set(recent.map((use) => use[by]))].sort();
  const stacks = Array.from({ length: COLUMNS }, () => new Map());
  for (const use of recent) {
    const stack = stacks[Math.floor((use.second - start) / width)];
    stack.set(use[by], (stack.get(use[by]) ?? 0) + use.slots / width);
  }

  const scale = verticalScale(stacks.map((stack) => [...stack.values()].reduce((sum, each) => sum + each, 0)));
  const colour = (name) => ({ '--colour': `var(--series-${names.indexOf(name) % COLOURS})` });
  const clock = (column) => new Date((start + column * width) * 1000).toLocaleTimeString('en-GB', { timeStyle: width < 60 ? 'medium' : 'short' });
  const chart = plot({
    scale,
    columns: stacks.map((stack) => {
      let below = 0;
      return h('div', {}, names.filter((name) => stack.has(name)).map((name) => {
        const bar = h('span.bar', { ...colour(name), '--at': below, '--size': scale.place(stack.get(name)) });
        below += scale.place(stack.get(name));
        return bar;
      }));
    }),
    ticks: [6, 22, 38, 54].map((column) => ({ at: column / COLUMNS, text: clock(column) })),
    describe: (column) => [
      h('strong', {}, clock(column)),
      [...stacks[column]].map(([name, used]) => h('span.key', colour(name), `${name} ${number(used)} of ${slots}`)),
    ],
  });
  chart.area.onpointermove = (event) => chart.mark(chart.columnAt(event));
  chart.area.onpointerleave = () => chart.mark();
  return [chart.element, h('p.legend', {}, names.map((name) => h('span.key', colour(name), name)))];
}
