import { go } from '../common/address.js';
import { h, select, switcher } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { isLabel } from './fields.js';
import { openFieldsDialog } from './fields-dialog.js';
import { MEASURES } from './measures.js';
import { viewAddress } from './view.js';

const named = (names) => names.map((name) => [name, name]);

export function toolbar(scene, tables) {
  const { view } = scene;
  const candidates = (key) => scene.fields.filter(MEASURES.get(key).takes ?? (() => false));
  const offered = [...MEASURES].filter(([key, { takes }]) => !takes || candidates(key).length > 0);

  function chooseMeasure(measure) {
    const fields = candidates(measure);
    const field = fields.find(({ name }) => name === view.of)
      ?? fields.find((each) => !isLabel(each) && scene.charted.includes(each.name)) ?? fields[0];
    scene.go({ measure, of: field?.name });
  }

  return [
    h('span.table-choice', {}, select('Table', named(tables), scene.table.name, (table) => go(viewAddress({ table })))),
    select('Measure', offered.map(([key, { title }]) => [key, title]), view.measure, chooseMeasure),
    view.of !== undefined && select('Measured field', named(candidates(view.measure).map(({ name }) => name)), view.of, (of) => scene.go({ of })),
    h('span.spacer'),
    switcher('Show', [[undefined, 'Charts'], ['rows', 'Rows']], view.show, (show) => scene.go({ show })),
    h('button', { 'data-key': 'fields', onclick: () => openFieldsDialog(scene) }, icon('plus'), 'Fields'),
  ];
}
