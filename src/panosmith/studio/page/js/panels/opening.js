// Taking files: by a button, by dropping them, or by pasting them.
import { call } from "../api.js";
import { $, $$, chooseFile, onClick } from "../dom.js";
import { changed, state } from "../store.js";
import { pasteView } from "../tools/fill.js";
import { addPhoto } from "../tools/photos.js";
import { attempt, local, runJob, untilIdle } from "../work.js";
import { leave } from "./leaving.js";
import { dismissErrors } from "./status.js";

const addGuide = (file) => call("POST", "/api/guides", { file });

/** Opens the upload that `upload(send)` resolves to the id of, if the user leaves the work. */
async function open(upload, options = {}) {
  const how = await leave();
  if (!how) return;
  const request = async (send) => ({ file: await upload(send), ...how, ...options });
  await attempt("open", async (send) => call("POST", "/api/open", await request(send)));
}

const uploading = (file) => async (send) => (await send(file)).id;

/** What can be done with a panorama that came where a photo was wanted. */
function offersFor({ file, surely }) {
  return [
    { label: "Open it", run: () => open(() => file) },
    { label: "Use it as a guide", run: () => attempt("guides", () => addGuide(file)) },
    !surely && {
      label: "Add it as a photo",
      run: () => attempt("add", () => addPhoto(file, true)),
    },
  ].filter(Boolean);
}

/**
 * Takes files one by one, and at the end tells of each that it could not take. `plan(file)` gives
 * a `verb` and either `start(id)`, which starts a job on its upload, or the notice for that file.
 */
async function takeEach(files, plan) {
  const notices = [];
  for (const file of files) {
    await untilIdle();
    const { verb, start, ...notice } = plan(file);
    if (!start) {
      notices.push({ verb, ...notice });
      continue;
    }
    const job = await runJob(verb, async (send) => start((await send(file)).id));
    notices.push(...local.notices);
    if (job?.state === "cancelled" || !(job || local.notices.length)) break;
    if (job?.error) {
      const actions = job.misfit && offersFor(job.misfit);
      notices.push({ verb, kind: actions ? "warning" : "error", text: job.error, actions });
    }
  }
  dismissErrors();
  local.notices = notices;
  changed();
}

export const addPhotos = (files) => takeEach(files, () => ({ verb: "add", start: addPhoto }));
export const addGuides = (files) => takeEach(files, () => ({ verb: "guides", start: addGuide }));

/** The first that can be read opens. If it is a photo, the others join it. */
async function openFirst(files) {
  const [before, how] = [state.project?.id, await leave()];
  if (!how) return;
  await takeEach(files, (file) => {
    if (state.project?.id === before)
      return { verb: "open", start: (id) => call("POST", "/api/open", { file: id, ...how }) };
    if (state.project.photos.length) return { verb: "add", start: addPhoto };
    const text = `${file.name} was not opened, since the studio shows one panorama at a time.`;
    const actions = [{ label: "Open it instead", run: () => open(uploading(file)) }];
    return { verb: "open", kind: "warning", text, actions };
  });
}

async function pasteViews(files) {
  for (const file of files) await untilIdle().then(() => pasteView(file));
}

/** What files that land on `target` are for. */
function purposeAt(target) {
  const { tool, fill } = state.draft;
  if (!state.project) return { hint: "Drop to open", take: openFirst };
  if (target.closest?.("#guides")) return { hint: "Drop to add as guides", take: addGuides };
  if (tool === "expand") return { hint: "Drop to add this photo to the sphere", take: addPhotos };
  if (tool === "fill" && fill.lentView)
    return { hint: "Drop the edited view to put it back", take: pasteViews };
  return { hint: "Drop to open", take: openFirst };
}

function receive({ target }, [...files]) {
  if (files.length) purposeAt(target).take(files);
}

/** Opens the same file again, as another kind of picture or in another layout. */
const reopen = (options) => open(() => state.project.file.id, options);

for (const button of $$("[data-reopen]")) {
  button.addEventListener("click", () => reopen({ kind: button.dataset.reopen }));
}
$("#layout").addEventListener("change", ({ target }) => {
  reopen({ layout: target.value });
  target.value = "";
});

export function renderOpening() {
  const { kind, possible_kinds, position } = state.project;
  $("#reopen").hidden = position > 0 || !["look", "expand"].includes(state.draft.tool);
  for (const button of $$("[data-reopen]")) {
    const other = button.dataset.reopen;
    button.hidden = other === kind || !possible_kinds.includes(other);
  }
}

for (const button of ["#open", "#choose"])
  onClick(button, () => chooseFile((...files) => openFirst(files), { multiple: true }));
addEventListener("paste", (event) => receive(event, event.clipboardData.files));

const hint = $("#drop-hint");
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  Object.assign(hint, { textContent: purposeAt(event.target).hint, hidden: false });
});
addEventListener("dragleave", (event) => (hint.hidden ||= !event.relatedTarget));
addEventListener("drop", (event) => {
  event.preventDefault();
  hint.hidden = true;
  receive(event, event.dataTransfer.files);
});
