// The page's state. The server keeps the pictures and their steps. The draft is everything else:
// the view, the work that is not yet applied, and the undo history. It is part of the format of
// kept work (see keeping/records.py), so a key may be added here, but not changed.

/** What the user has done and not yet applied. Every change to it can be undone. */
export const newWork = () => ({
  placed: {}, // by photo, the angles that the user set; an added photo without any is removed
  sketch: null,
  sweep: {},
  marks: [],
  lastMarks: [],
  logo: null,
  turn: { yaw: 0, pitch: 0, roll: 0 },
  factor: null,
  sun: null,
  strength: 0,
  heading: null,
  firstView: null,
});

export const newDraft = () => ({
  tool: null,
  camera: { yaw: 0, pitch: 0, fov: 75 }, // the field of view here is vertical
  flat: false,
  flatView: { yaw: 0, pitch: 0, scale: 1 },
  eye: "left",
  comparing: false,
  split: 0.5,
  prompt: "",
  expand: { photo: null, width: "", like: "", seen: [] },
  fill: { mode: "circle", brush: 4, circle: null, lastId: 0, paths: {}, lentView: false },
  level: { mode: "turn", ignorePose: false },
  upscale: { scale: 2 },
  export: {
    kind: "panorama",
    format: null,
    lightFormat: "exr",
    quality: null,
    strip: false,
    naming: "opengl",
    webWidth: "",
    width: 1920,
    height: 1080,
    planetFov: 270,
    planetSide: 1600,
  },
  work: newWork(),
  sent: {}, // the parts of the work that the running edit will use up
  history: [],
  at: 0,
});

export const state = {
  project: null,
  jobs: [],
  server: {}, // its limits, and whether it has a painter
  loaded: false,
  draft: newDraft(),
  unapplied: [], // what the work holds, as `{ tool, what, discard }`
};

export const work = () => state.draft.work;
export const currentStep = () => state.project?.steps[state.project.position];
export const isBareSweep = () => state.project.kind === "sweep" && state.project.position === 0;
export const stepById = (id) => state.project.steps.find((step) => step.id === id);
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** For a request that cannot keep both eyes of stereo: the one on show. */
export const oneEye = () => (currentStep().panorama.stereo ? { eye: state.draft.eye } : {});

const listeners = [];
let scheduled = false;

export function onChange(listener) {
  listeners.push(listener);
}

/** Call after changing the state. The page redraws once, however many calls there are. */
export function changed() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const listener of listeners) listener();
  });
}
