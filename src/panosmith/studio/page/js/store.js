// The page's state. The server keeps the pictures and the history; the browser keeps the draft,
// which is everything not yet applied. Both outlast a reload.
const KEY = "panosmith-draft";

const newDraft = (project) => ({
  project,
  tool: null,
  camera: { yaw: 0, pitch: 0, fov: 75 }, // the field of view here is vertical
  flat: false,
  comparing: false,
  split: 0.5,
  expand: { placed: {}, photo: null, sketch: null, width: "" },
  fill: { mode: "circle", brush: 4, marks: [], undone: [], last: [], circle: null, logo: null },
  level: { mode: "turn", yaw: 0, pitch: 0, roll: 0, ignorePose: false },
  zoom: { factor: 2 },
  upscale: { scale: 2 },
  export: {
    kind: "panorama",
    format: null,
    quality: null,
    strip: false,
    naming: "opengl",
    width: 1920,
    height: 1080,
    planetFov: 270,
    planetSide: 1600,
  },
  seenJob: 0, // the page has reacted to the end of every job up to this one
  dismissed: [],
});

export const state = {
  project: null,
  jobs: [],
  uploadLimit: Infinity,
  loaded: false,
  draft: newDraft(null),
};

export const currentStep = () => state.project?.steps[state.project.position];
export const isBareSweep = () => state.project.kind === "sweep" && state.project.position === 0;
export const stepById = (id) => state.project.steps.find((step) => step.id === id);

/** Takes up the draft saved for the project, or a new one. Says whether it changed. */
export function adoptDraft() {
  const id = state.project?.id ?? null;
  if (id === state.draft.project) return false;
  const saved = JSON.parse(localStorage.getItem(KEY));
  state.draft = saved?.project === id ? saved : newDraft(id);
  return true;
}

const listeners = [];
let scheduled = false;
let saving;

export function onChange(listener) {
  listeners.push(listener);
}

/** Call after changing the state. The page redraws once, however many calls there are. */
export function changed() {
  clearTimeout(saving);
  saving = setTimeout(save, 300);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const listener of listeners) listener();
  });
}

function save() {
  if (state.draft.project) localStorage.setItem(KEY, JSON.stringify(state.draft));
}

addEventListener("pagehide", save);
