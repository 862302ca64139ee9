// Opening a file: by the button, by dropping it, or by pasting it.
import { call } from "../api.js";
import { $, $$, chooseFile, onClick } from "../dom.js";
import { state } from "../store.js";
import { addPhoto } from "../tools/expand.js";
import { attempt, untilIdle } from "../work.js";

/** Whether the work in hand may be dropped. It asks only if there is some. */
async function confirmLeaving() {
  if (!state.project || (state.project.steps.length === 1 && !state.draft.fill.marks.length))
    return true;
  const dialog = Object.assign($("#replace"), { returnValue: "" });
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue === "open";
}

async function open(file) {
  if (!(await confirmLeaving())) return;
  await attempt("open", async (send) => call("POST", "/api/open", { file: (await send(file)).id }));
}

/** Opens the same file again, as another `kind` of picture or as a sweep of another `fov`. */
export async function reopen(how) {
  if (!(await confirmLeaving())) return;
  await attempt("open", () => call("POST", "/api/open", { file: state.project.file.id, ...how }));
}

for (const button of $$("[data-reopen]")) {
  button.addEventListener("click", () => reopen({ kind: button.dataset.reopen }));
}

export function renderOpening() {
  const { kind, possible_kinds, position } = state.project;
  for (const button of $$("[data-reopen]")) {
    const other = button.dataset.reopen;
    button.hidden = position > 0 || other === kind || !possible_kinds.includes(other);
  }
}

const addsPhotos = () => state.project && state.draft.tool === "expand";

/** While photos are being placed, more join them. Otherwise the first file opens. */
async function receive([first, ...others]) {
  if (!first) return;
  await (addsPhotos() ? addPhoto(first) : open(first));
  for (const file of others) {
    await untilIdle();
    if (addsPhotos() && state.jobs.at(-1)?.state === "done") await addPhoto(file);
  }
}

onClick("#open", () => chooseFile(open));
onClick("#choose", () => chooseFile(open));
addEventListener("paste", (event) => receive([...event.clipboardData.files]));

const hint = $("#drop-hint");
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  hint.textContent = addsPhotos() ? "Drop to add this photo to the sphere" : "Drop to open";
  hint.hidden = false;
});
addEventListener("dragleave", (event) => (hint.hidden ||= !event.relatedTarget));
addEventListener("drop", (event) => {
  event.preventDefault();
  hint.hidden = true;
  receive([...event.dataTransfer.files]);
});
