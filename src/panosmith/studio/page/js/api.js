// Calls to the studio's HTTP API, with the token from the page's address.
const token = new URLSearchParams(location.search).get("token");
const GONE =
  'The studio does not answer. If it has ended, run "panosmith studio" again: your work is kept.';

/** An API path as an address that an image or a link can use. */
export function address(path, query = {}) {
  return `${path}?${new URLSearchParams({ ...query, token })}`;
}

function explain(detail) {
  if (!Array.isArray(detail)) return detail ?? "The studio met an unexpected error.";
  return detail.map(({ loc, msg }) => `${loc.findLast(isNaN)}: ${msg}.`).join(" ");
}

let turn = Promise.resolve();

/** Resolves to the JSON answer, or rejects with a message for the user and the `status`. */
export const call = (...request) => turn.then(() => send(...request));

/** As `call`, for a change that the page shows at once. Later calls wait for it. */
export function callInTurn(...request) {
  const answer = turn.then(() => send(...request, { keepalive: true }));
  turn = answer.catch(() => {});
  return answer;
}

async function send(method, path, body, options) {
  const response = await fetch(path, {
    ...options,
    method,
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new Error(GONE)));
  const answer = await response.json().catch(() => null);
  const { ok, status } = response;
  if (!ok) throw Object.assign(new Error(explain(answer?.detail)), { status });
  return answer;
}

/** Sends a file, telling `onProgress` the share that has gone. `signal` aborts it. */
export function upload(file, onProgress, signal) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", address("/api/files", { name: file.name }));
    request.responseType = "json";
    request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onload = () =>
      request.status < 300
        ? resolve(request.response)
        : reject(new Error(explain(request.response?.detail)));
    request.onerror = () => reject(new Error(`${file.name} could not be read or sent.`));
    request.onabort = () => reject(signal.reason);
    signal.onabort = () => request.abort();
    request.send(file);
  });
}
