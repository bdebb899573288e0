// A text area whose own text is transparent, over a coloured copy that also gives it its size.
import { fill, h } from '../common/dom.js';
import { highlight } from '../common/highlight.js';

export function editor(onRun) {
  const colours = h('pre', { 'aria-hidden': true });
  const fault = h('pre.fault', { 'aria-hidden': true });
  const input = h('textarea', {
    'aria-label': 'SQL',
    placeholder: 'SELECT …',
    spellcheck: 'false',
    autocapitalize: 'off',
    oninput: paint,
    onkeydown: (event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onRun(),
  });

  function paint() {
    fill(colours, highlight(`${input.value}\n`));
    fill(fault);
  }

  return {
    element: h('div.editor', {}, h('div', {}, fault, colours, input)),
    text: () => input.value,
    setText(text) {
      if (input.value !== text) input.value = text;
      paint();
    },
    /** Underlines the word at a position, and puts the cursor there. */
    pointAt(position) {
      const [word] = input.value.slice(position).match(/^("[^"\n]*"|[\p{L}\d_]+|.?)/u);
      fill(fault, input.value.slice(0, position), h('mark', {}, word || ' '));
      input.focus();
      input.setSelectionRange(position, position);
    },
  };
}
