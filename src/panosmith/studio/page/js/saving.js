// Keeps the draft on the server, where it outlasts the studio and reaches other windows.
import { call } from "./api.js";
import { newDraft, newWork, state } from "./store.js";

const REST_MS = 300;
const STASH = "panosmith-draft"; // what a reload would otherwise lose of the last moment

let project = null;
let revision = 0;
let saved = ""; // the draft at that revision
let saving = Promise.resolve();
let timer;
let underWay = 0; // 1 while the next revision is being sent

/** If the server has a newer draft, or another project, resolves to a function that takes it up. */
export async function fetchDraft(id, latest) {
  await saving;
  if (id === project && latest <= revision) return null;
  const answer = id ? await call("GET", "/api/draft") : { revision: 0 };
  return () => {
    const stash = JSON.parse(sessionStorage.getItem(STASH));
    sessionStorage.removeItem(STASH);
    const isStashed = stash?.project === id && stash.revision >= answer.revision;
    state.draft = completed((isStashed ? stash : answer).page);
    [project, revision, saved] = [id, answer.revision, isStashed ? "" : text()];
  };
}

/** With the defaults of whatever an earlier version did not store. */
function completed(page) {
  const draft = newDraft();
  for (const [key, value] of Object.entries(page ?? {})) {
    draft[key] = draft[key]?.constructor === Object ? { ...draft[key], ...value } : value;
  }
  for (const entry of draft.history) entry.work = { ...newWork(), ...entry.work };
  return draft;
}

const text = () => JSON.stringify(state.draft);

/** Resolves once the server has the draft as it is now, or has refused it. */
export function save(onStale = () => {}) {
  clearTimeout(timer);
  return (saving = saving.then(async () => {
    const now = text();
    if (!project || now === saved) return;
    const unapplied = state.unapplied.length > 0;
    const body = { revision: revision + 1, unapplied, page: JSON.parse(now) };
    try {
      underWay = 1;
      await call("PUT", `/api/draft?project=${project}`, body);
      [revision, saved] = [body.revision, now];
    } catch (error) {
      if (error.status === 409) onStale(); // any other failure is tried again at the next change
    }
    underWay = 0;
  }));
}

export function saveSoon(onStale) {
  clearTimeout(timer);
  timer = setTimeout(save, REST_MS, onStale);
}

addEventListener("pagehide", () => {
  const stash = { project, revision: revision + underWay, page: state.draft };
  if (project && text() !== saved) sessionStorage.setItem(STASH, JSON.stringify(stash));
});
document.addEventListener("visibilitychange", () => document.hidden && save());
