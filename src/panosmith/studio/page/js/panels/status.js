// Progress over the stage; and notes, errors and downloads beside the button that caused them.
import { address } from "../api.js";
import { $, $$, acting, action, element, megabytes, onClick, rebuild } from "../dom.js";
import { currentStep, state } from "../store.js";
import { activeJob, cancel, isFinished, local } from "../work.js";

const NOTE_MS = 8000; // how long a mere note covers the picture

const dismissed = new Set(); // the keys of the jobs' messages

function renderProgress() {
  const job = activeJob();
  const work = job ?? local.sending;
  $("#progress").hidden = !work || (!job && work.done === null);
  if (!work) return;
  const stopping = job?.state === "cancelling";
  const task = stopping ? "Cancelling…" : `${work.task}…`;
  if ($("#task").textContent !== task) $("#task").textContent = task;
  $("#cancel").disabled = stopping;
  if (work.done === null || stopping) $("progress").removeAttribute("value");
  else $("progress").value = work.done;
}

/** What the last job said, for as long as the step that it left is on show. */
function jobMessages() {
  const job = state.jobs.at(-1);
  if (!job || (isFinished(job) && job.step !== (currentStep()?.id ?? null))) return [];
  const known = state.jobs.filter((other) => other !== job && ["open", "add"].includes(other.verb));
  const isNew = ({ text }) =>
    job.verb === "open" || !known.some(({ notes }) => notes.some((note) => note.text === text));
  const said = [
    ...job.notes
      .filter(isNew)
      .map(({ text, warning }) => ({ text, kind: warning ? "warning" : "note" })),
    job.error && { text: job.error, kind: "error" },
    job.state === "cancelled" && { text: "Cancelled.", kind: "note" },
    isFinished(job) && job.download && { download: job.download, kind: "saved" },
  ];
  return said
    .map((message, index) => message && { ...message, verb: job.verb, key: `${job.id}.${index}` })
    .filter(Boolean);
}

function messages() {
  const { not_kept } = state.server;
  const isRefused = local.notices.some(({ kind }) => kind === "error");
  return [
    ...(not_kept ? [{ verb: "page", kind: "warning", text: not_kept, key: not_kept }] : []),
    ...local.notices,
    ...(local.sending || isRefused ? [] : jobMessages()),
  ].filter(({ key }) => !dismissed.has(key));
}

function dismiss({ key, text }) {
  if (key) dismissed.add(key);
  else local.notices = local.notices.filter((notice) => notice.text !== text);
}

/** An error is of the request that met it, so it goes once the user changes anything. */
export function dismissErrors() {
  const errors = [...local.notices, ...jobMessages()].filter(({ kind }) => kind === "error");
  errors.filter(({ lostTouch }) => !lostTouch).forEach(dismiss);
}

export const dismissAll = () => [...local.notices, ...jobMessages()].forEach(dismiss);

onClick("#cancel", cancel);
$("aside").addEventListener("input", dismissErrors);

function build(message, isOverStage) {
  const { text, download, kind, actions } = message;
  const content = download
    ? [
        "Exported ",
        element("a", { href: address(download.url), download: download.name }, download.name),
        ` (${megabytes(download.bytes)}).`,
      ]
    : [text];
  const offers = actions?.map(({ label, run }) => action(label, run));
  if (offers) content.push(element("div", { className: "row" }, ...offers));
  const onclick = acting(() => dismiss(message));
  if (isOverStage && kind === "note") setTimeout(onclick, NOTE_MS);
  const close = element("button", { className: "close", ariaLabel: "Dismiss", onclick }, "×");
  const role = kind === "error" ? "alert" : "status";
  return element("div", { className: kind, role }, element("span", {}, ...content), close);
}

export function renderStatus() {
  renderProgress();
  // A message goes over the stage when the panel that it belongs in is not on show.
  const [overStage, inPanels] = [$("#status .outcome"), $$(".outcome[data-verb]")];
  const homeOf = ({ verb }) =>
    inPanels.find(
      (place) =>
        state.project &&
        place.dataset.verb.split(" ").includes(verb) &&
        !place.closest("[hidden], details:not([open])"),
    ) ?? overStage;
  const all = messages();
  for (const place of [overStage, ...inPanels]) {
    const own = all.filter(
      (message) => homeOf(message) === place && (place !== overStage || isUrgent(message)),
    );
    rebuild(place, own, () => {
      if (own.length && place !== overStage)
        requestAnimationFrame(() => place.scrollIntoView({ block: "nearest" }));
      return own.map((message) => build(message, place === overStage));
    });
  }
}

const isUrgent = ({ verb, kind }) => verb === "open" || kind === "error" || kind === "warning";
