// Starts, follows and cancels work on the server.
import { call, upload } from "./api.js";
import { adoptDraft, changed, state } from "./store.js";

const POLL_MS = 200;
const RETRY_MS = 3000;

/** What is going on before the server has a job for it, and the last request that it refused. */
export const local = { sending: null, problem: null };

export const isFinished = (job) => ["done", "failed", "cancelled"].includes(job.state);
export const activeJob = () => state.jobs.find((job) => !isFinished(job));
export const isBusy = () => Boolean(local.sending || activeJob());

const finishListeners = [];
let timer;
let latestRequest = 0;

/** Calls `listener` once for each job that succeeds, even if the page was reloaded meanwhile. */
export function onDone(listener) {
  finishListeners.push(listener);
}

export async function refresh() {
  clearTimeout(timer);
  const request = ++latestRequest;
  try {
    const answer = await call("GET", "/api/state");
    if (request !== latestRequest) return;
    if (local.problem?.lostTouch) local.problem = null;
    receive(answer);
    if (activeJob()) timer = setTimeout(refresh, POLL_MS);
  } catch (error) {
    local.problem = { verb: "page", text: error.message, lostTouch: true };
    state.jobs = state.jobs.filter(isFinished);
    timer = setTimeout(refresh, RETRY_MS);
  }
  changed();
}

function receive({ project, jobs, upload_limit }) {
  Object.assign(state, { project, jobs, uploadLimit: upload_limit, loaded: true });
  if (adoptDraft()) state.draft.seenJob ||= jobs.findLast(isFinished)?.id ?? 0;
  for (const job of jobs.filter((job) => job.id > state.draft.seenJob)) {
    if (!isFinished(job)) break;
    state.draft.seenJob = job.id;
    if (job.state === "done") finishListeners.forEach((listener) => listener(job));
  }
}

/** Runs `requests(send)`, where `send` uploads a file. An error shows where `verb` is offered. */
export async function attempt(verb, requests) {
  const sending = { task: "Starting", done: null, controller: new AbortController() };
  const send = (file) => {
    if (file.size > state.uploadLimit) {
      const limit = `${state.uploadLimit / 1e9} GB`;
      throw new Error(`${file.name} is over ${limit}. Open it with "panosmith studio FILE".`);
    }
    const onProgress = (done) => {
      Object.assign(sending, { task: `Reading ${file.name}`, done });
      changed();
    };
    return upload(file, onProgress, sending.controller.signal);
  };
  Object.assign(local, { sending, problem: null });
  changed();
  try {
    await requests(send);
  } catch (error) {
    if (error.name !== "AbortError") local.problem = { verb, text: error.message };
  }
  await refresh();
  if (local.sending === sending) local.sending = null;
  changed();
}

export const edit = (request) => attempt(request.verb, () => call("POST", "/api/edits", request));

export async function cancel() {
  local.sending?.controller.abort();
  const job = activeJob();
  if (job) await call("DELETE", `/api/jobs/${job.id}`).catch(() => {}); // refresh reports it
  await refresh();
}

addEventListener("focus", refresh); // another tab, or a script, may have changed things

export async function untilIdle() {
  while (isBusy()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
