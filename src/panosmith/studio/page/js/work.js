// Starts, follows and cancels work on the server.
import { call, callInTurn, upload } from "./api.js";
import { fetchDraft, save } from "./saving.js";
import { changed, state } from "./store.js";

const POLL_MS = 200;
const RETRY_MS = 3000;

/**
 * What is going on before the server has a job for it, and the page's own messages, each
 * `{ verb, kind, text }` and perhaps `actions`.
 */
export const local = { sending: null, notices: [] };

export const isFinished = (job) => ["done", "failed", "cancelled"].includes(job.state);
export const activeJob = () => state.jobs.find((job) => !isFinished(job));
export const isBusy = () => Boolean(local.sending || activeJob());

export function complain(verb, text, more = {}) {
  local.notices = [{ verb, kind: "error", text, ...more }];
}

let timer;
let latestRequest = 0;

export async function refresh() {
  clearTimeout(timer);
  const request = ++latestRequest;
  try {
    const { project, jobs, draft_revision, ...server } = await call("GET", "/api/state");
    const takeUpDraft = await fetchDraft(project?.id ?? null, draft_revision);
    if (request !== latestRequest) return;
    local.notices = local.notices.filter((notice) => !notice.lostTouch);
    Object.assign(state, { project, jobs, server, loaded: true });
    takeUpDraft?.();
    if (activeJob()) timer = setTimeout(refresh, POLL_MS);
  } catch (error) {
    complain("page", error.message, { lostTouch: true });
    state.jobs = state.jobs.filter(isFinished);
    timer = setTimeout(refresh, RETRY_MS);
  }
  changed();
}

/**
 * Runs `requests(send)`, where `send` uploads a file. An error shows where `verb` is offered.
 * Resolves to what `requests` gave, or to nothing if it failed.
 */
export async function attempt(verb, requests) {
  const sending = { task: "Starting", done: null, controller: new AbortController() };
  const send = (file) => {
    if (file.size > state.server.upload_limit) {
      const limit = `${state.server.upload_limit / 1e9} GB`;
      throw new Error(`${file.name} is over ${limit}. Open it with "panosmith studio FILE".`);
    }
    const onProgress = (done) => {
      Object.assign(sending, { task: `Reading ${file.name}`, done });
      changed();
    };
    return upload(file, onProgress, sending.controller.signal);
  };
  Object.assign(local, { sending, notices: [] });
  changed();
  let answer;
  try {
    await save(); // so that work is whole if it is left now
    answer = await requests(send);
  } catch (error) {
    if (error.name !== "AbortError") complain(verb, error.message);
  }
  await refresh();
  if (local.sending === sending) local.sending = null;
  changed();
  return answer;
}

/** As `attempt`, for requests that start a job. Resolves to the job once it has ended. */
export async function runJob(verb, requests) {
  const started = await attempt(verb, requests);
  await untilIdle();
  return started && state.jobs.find((job) => job.id === started.id);
}

/**
 * Asks for an edit: `request`, or what `request(send)` resolves to. `uses` holds the parts of the
 * work that it applies, which go when its step arrives.
 */
export function edit(verb, request, uses = {}) {
  state.draft.sent = structuredClone(uses);
  return attempt(verb, async (send) => {
    const options = request instanceof Function ? await request(send) : request;
    return call("POST", "/api/edits", { verb, ...options });
  });
}

/** Shows another step at once, and then tells the server. */
export function showStep(step) {
  state.project.position = state.project.steps.indexOf(step);
  callInTurn("PUT", "/api/position", { step: step.id }).catch(({ message }) =>
    complain("page", message),
  );
  refresh();
}

export async function cancel() {
  local.sending?.controller.abort();
  const job = activeJob();
  if (job) await call("DELETE", `/api/jobs/${job.id}`).catch(() => {}); // refresh reports it
  await refresh();
}

addEventListener("focus", refresh); // another window, or a script, may have changed things

export async function untilIdle() {
  while (isBusy()) await new Promise((resolve) => setTimeout(resolve, POLL_MS / 4));
}
