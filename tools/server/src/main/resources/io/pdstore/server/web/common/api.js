import { authorization } from './token.js';

async function call(path, options) {
  const response = await fetch(`api/${path}`, { ...options, headers: authorization() })
    .catch(explain('The server does not answer. Is pdstore serve still running?'));
  if (response.ok) return response;
  const { error, position } = await response.json().catch(explain(`The server answered with status ${response.status}.`));
  throw Object.assign(new Error(error), { status: response.status, position });
}

const explain = (message) => (cause) => {
  throw cause.name === 'AbortError' ? cause : new Error(message, { cause });
};

const BROKE_OFF = 'The answer broke off. The Jobs page says why.';

/** Numbers in arrays, which are the cells of rows, stay the text that was sent: a double would round 64-bit values. */
function keepDigits(key, value, context) {
  return typeof value === 'number' && Array.isArray(this) ? context.source : value;
}

async function read(response, signal) {
  const text = await response.text().catch(explain(BROKE_OFF));
  signal?.throwIfAborted();
  return JSON.parse(text, keepDigits);
}

export async function get(path, parameters, signal) {
  return read(await call(`${path}?${new URLSearchParams(parameters)}`, { signal }), signal);
}

export async function post(path, parameters) {
  return read(await call(`${path}?${new URLSearchParams(parameters)}`, { method: 'POST' }));
}

/** Aborting the signal drops the connection, upon which the server cancels the job. */
export async function query(request, signal) {
  return read(await call('query', { method: 'POST', body: JSON.stringify(request), signal }), signal);
}

export async function download(sql, format) {
  const response = await call('query', { method: 'POST', body: JSON.stringify({ sql, format, project: 'download' }) });
  return response.blob().catch(explain(BROKE_OFF));
}
