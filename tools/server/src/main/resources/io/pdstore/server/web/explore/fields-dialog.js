// Chooses which fields have a chart, and adds computed ones.
import { query } from '../common/api.js';
import { iconButton } from '../common/buttons.js';
import { openDialog } from '../common/dialog.js';
import { fill, h } from '../common/dom.js';
import { count } from '../common/format.js';
import { failure } from '../common/notices.js';
import { computedField } from './fields.js';
import { toggled } from './view.js';

const MOST_LISTED = 200;

export function openFieldsDialog(scene) {
  const { view } = scene;
  let { charted } = scene;
  const list = h('div.field-list');
  const search = h('input', { type: 'search', placeholder: `Search ${count(scene.fields.length, 'field')}`, 'aria-label': 'Search fields', autofocus: true, oninput: showList });
  const name = h('input', { placeholder: 'Name', 'aria-label': 'Name of the computed field', required: true });
  const sql = h('input.code', { placeholder: 'SQL expression', 'aria-label': 'Its SQL expression', required: true, spellcheck: 'false', autocapitalize: 'off' });
  const problem = h('div');
  const dialog = openDialog('Fields', search, list,
    h('h3', {}, 'Computed field'),
    h('form.actions', { onsubmit: add }, name, sql, h('button.primary', {}, 'Add')),
    problem);
  showList();

  function showList() {
    const found = scene.fields.filter((field) => field.name.toLowerCase().includes(search.value.toLowerCase()));
    fill(list,
      found.slice(0, MOST_LISTED).map(row),
      found.length === 0 && h('p.notice', {}, 'No field has such a name'),
      found.length > MOST_LISTED && h('p.notice', {}, `Search to reach the other ${count(found.length - MOST_LISTED, 'field')}`));
  }

  function row(field) {
    const onchange = () => {
      charted = toggled(charted, field.name);
      scene.go({ fields: charted });
    };
    return h('label', {},
      h('input', { type: 'checkbox', checked: charted.includes(field.name), onchange }),
      h('bdi', {}, field.name),
      h('span.note', {}, field.isComputed ? field.sql : count(field.distinct, 'value')),
      h('small', {}, field.type),
      field.isComputed && iconButton('close', `Delete ${field.name}`, () => remove(field.name)));
  }

  function remove(gone) {
    dialog.close();
    scene.go({
      computed: view.computed.filter((field) => field.name !== gone),
      fields: charted.filter((other) => other !== gone),
      filters: view.filters.filter((filter) => filter.field !== gone),
      ...(view.of === gone && { measure: 'count', of: undefined }),
    });
  }

  async function add(event) {
    event.preventDefault();
    const computed = { name: name.value.trim(), sql: sql.value };
    try {
      if (scene.fields.some((field) => field.name === computed.name)) throw new Error(`There already is a field "${computed.name}".`);
      await computedField(computed, scene.table.name, (text) => query({ sql: text, project: 'explore' }));
    } catch (error) {
      fill(problem, failure(error));
      return;
    }
    dialog.close();
    scene.go({ computed: [...view.computed, computed], fields: [computed.name, ...charted], show: undefined });
  }
}
