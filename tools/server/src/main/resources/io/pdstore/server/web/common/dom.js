// The only place where elements are made. Strings become text nodes, so no value is ever read as markup.

/** `h('button.chip', { onclick }, 'text')`. An attribute or child that is null, undefined or false is left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (!isPresent(value)) continue;
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name.startsWith('--')) element.style.setProperty(name, value);
    else element.setAttribute(name, value);
  }
  if (classes.length > 0) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter(isPresent));
  return element;
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;

/** Replaces the children. The focus moves to the new element with the same `data-key`, so the keyboard keeps its place. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) ? document.activeElement.dataset.key : undefined;
  parent.replaceChildren(...children.flat(Infinity).filter(isPresent));
  if (key === undefined) return;
  [...parent.querySelectorAll('[data-key]')].find((element) => element.dataset.key === key)?.focus({ preventScroll: true });
}

/** The choices are pairs of a value and its text. */
export function select(label, choices, chosen, onChoose) {
  return h('select', { 'aria-label': label, 'data-key': label, onchange: (event) => onChoose(event.target.value) },
    choices.map(([value, text]) => h('option', { value, selected: value === chosen }, text)));
}

/** A row of buttons of which one is pressed. */
export function switcher(label, choices, chosen, onChoose) {
  return h('div.switcher', { role: 'group', 'aria-label': label },
    choices.map(([value, text]) =>
      h('button', { 'aria-pressed': `${value === chosen}`, 'data-key': `${label} ${value}`, onclick: () => onChoose(value) }, text)));
}
