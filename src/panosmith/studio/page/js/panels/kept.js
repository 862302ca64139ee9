// Work that was kept from earlier: offering it, going on with it and discarding it.
import { address, call } from "../api.js";
import { $, $$, element, megabytes, onClick, rebuild } from "../dom.js";
import { changed, state } from "../store.js";
import { attempt, local } from "../work.js";
import { leave } from "./leaving.js";

const dialog = $("#kept-dialog");
let kept = [];
let listedFor; // the project that was open then

async function list() {
  kept = await call("GET", "/api/kept").catch(() => []); // refresh reports it
  changed();
}

async function resume({ id }) {
  dialog.close();
  const how = await leave();
  if (how) await attempt("open", () => call("POST", `/api/kept/${id}/resume`, how));
}

/** The first press only asks, since nothing brings the work back. */
async function discard({ id }, button) {
  if (button.className !== "danger") {
    Object.assign(button, { className: "danger", textContent: "Delete for good" });
    return;
  }
  await attempt("open", () => call("DELETE", `/api/kept/${id}`));
  await list();
}

function card(work) {
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = new Date(1000 * work.changed).toLocaleString(undefined, style);
  const facts = [work.step, work.exported && "exported", when, megabytes(work.bytes)];
  return element(
    "li",
    {},
    element("img", { src: address(`/api/kept/${work.id}/preview`), alt: "", loading: "lazy" }),
    element("div", {}, element("b", {}, work.name), facts.filter(Boolean).join(" · ")),
    element("button", { onclick: () => resume(work) }, "Resume"),
    element(
      "button",
      { className: "plain", onclick: ({ target }) => discard(work, target) },
      "Discard",
    ),
  );
}

/** A studio that starts on a file has no first page to offer the work on. */
function offer() {
  const latest = kept.find((work) => !work.exported);
  if (!latest || !state.project || state.draft.history.length > 1) return;
  const text = `Your work on ${latest.name} was kept.`;
  const actions = [{ label: "Resume it", run: () => resume(latest) }];
  local.notices.push({ verb: "open", kind: "saved", text, actions });
  changed();
}

onClick("#show-kept", () => {
  dialog.showModal();
  list();
});

export function renderKept() {
  if (!state.loaded) return;
  const project = state.project?.id ?? null;
  if (project !== listedFor) list().then(listedFor === undefined ? offer : null);
  listedFor = project;
  $("#show-kept").hidden = $("#kept").hidden = !kept.length;
  if (!kept.length) dialog.close();
  for (const place of $$(".kept")) rebuild(place, kept, (all) => all.map(card));
}
