// Progress over the stage; and notes, errors and downloads beside the button that caused them.
import { address } from "../api.js";
import { $, $$, element, onClick, rebuild, round } from "../dom.js";
import { changed, state } from "../store.js";
import { activeJob, cancel, isFinished, local } from "../work.js";

const NOTE_MS = 8000; // how long a mere note covers the picture

onClick("#cancel", cancel);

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

function messages() {
  if (local.problem) return [{ ...local.problem, kind: "error" }];
  const job = state.jobs.at(-1);
  if (!job || local.sending) return [];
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
    .filter((message) => message && !state.draft.dismissed.includes(message.key));
}

function build({ text, download, kind, key }, isOverStage) {
  const content = download
    ? [
        "Exported ",
        element("a", { href: address(download.url), download: download.name }, download.name),
        ` (${round(Math.max(download.bytes / 1e6, 0.1))} MB).`,
      ]
    : [text];
  const onclick = () => {
    if (key) state.draft.dismissed = [...state.draft.dismissed.slice(-20), key];
    else local.problem = null;
    changed();
  };
  if (isOverStage && kind === "note") setTimeout(onclick, NOTE_MS);
  const close = element("button", { ariaLabel: "Dismiss", onclick }, "×");
  const role = kind === "error" ? "alert" : "status";
  return element("div", { className: kind, role }, element("span", {}, ...content), close);
}

export function renderStatus() {
  renderProgress();
  // A message goes over the stage when the panel that it belongs in is not on show.
  const [overStage, ...inPanels] = $$(".outcome");
  const homeOf = ({ verb }) =>
    inPanels.find(
      (place) => state.project && place.dataset.verb === verb && !place.closest("[hidden]"),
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
