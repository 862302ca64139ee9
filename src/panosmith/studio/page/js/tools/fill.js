// Fill: mark holes with circles and a brush, and fill them.
import { call } from "../api.js";
import { $, bind, chooseFile, onClick, round } from "../dom.js";
import { angleBetween, apply, bearingOf, clamp, rayOf } from "../geometry.js";
import { changed, currentStep, state } from "../store.js";
import { pointer } from "../view/pointer.js";
import { marksLayer, stepLayer } from "../view/scene.js";
import { MOST_CIRCLES } from "../view/shaders.js";
import { lookAt } from "../view/stage.js";
import { attempt, edit, isBusy, onDone } from "../work.js";
import { maskFile, maskTexture } from "./mask.js";

const { Matrix4, Vector3 } = SphereKit;
const [SMALLEST, LARGEST] = [0.5, 80];
const MODE_KEYS = { s: "circle", b: "brush", e: "erase", h: "turn" };
const HINTS = {
  circle:
    "Drag out a circle over what should go. Drag inside one to move it, or its rim to resize it.",
  brush: "Paint over what should go, with its shadow. Right-drag or the arrow keys turn the view.",
  erase: "Rub out paint that went too far. Right-drag or the arrow keys turn the view.",
  turn: "Drag to turn the view, then mark what should go with a circle or the brush.",
};

// A mark is a circle `{ yaw, pitch, radius }` or a stroke `{ points, radius, erases }`.
const draft = () => state.draft.fill;
const circles = () => draft().marks.filter((mark) => !mark.points);
const strokes = () => draft().marks.filter((mark) => mark.points);
const paints = () => ["brush", "erase"].includes(draft().mode);
const chosenCircle = () => (paints() ? null : circles()[draft().circle]);
const tidy = ({ yaw, pitch }) => ({ yaw: round(yaw, 2), pitch: round(pitch, 2) });

function add(mark) {
  if (!mark.points && circles().length >= MOST_CIRCLES) return null;
  Object.assign(draft(), { marks: [...draft().marks, mark], undone: [] });
  if (!mark.points) draft().circle = circles().length - 1;
  return mark;
}

function remove(mark) {
  Object.assign(draft(), { marks: draft().marks.filter((other) => other !== mark), circle: null });
}

function setRadius(value, circle = chosenCircle()) {
  const radius = round(clamp(value, SMALLEST, LARGEST));
  if (circle) circle.radius = radius;
  else draft().brush = radius;
}

function markPole(pitch, radius) {
  const circle = circles().find((one) => one.pitch === pitch) ?? add({ yaw: 0, pitch, radius });
  Object.assign(draft(), { mode: "circle", circle: circles().indexOf(circle) });
  lookAt({ pitch, fov: Math.max(state.draft.camera.fov, 75) });
}

/** The circle under a bearing, and whether that is on its rim. */
function circleAt(bearing) {
  const reach = state.draft.flat ? 3 : state.draft.camera.fov / 60;
  for (const circle of circles().toReversed()) {
    const past = angleBetween(circle, bearing) - circle.radius;
    if (past < reach) return { circle, onRim: past > -Math.min(reach, circle.radius / 3) };
  }
  return {};
}

function grabCircle(from) {
  const { circle: found, onRim } = circleAt(from);
  const circle = found ?? add({ ...tidy(from), radius: draft().brush });
  if (!circle) return null;
  draft().circle = circles().indexOf(circle);
  const centre = rayOf(circle);
  const slide = (to) => {
    const axis = new Vector3().crossVectors(rayOf(from), rayOf(to)).normalize();
    const turn = new Matrix4().makeRotationAxis(axis, rayOf(from).angleTo(rayOf(to)));
    Object.assign(circle, tidy(bearingOf(apply(turn, centre))));
  };
  const resize = (to) =>
    (found || angleBetween(from, to) > SMALLEST) && setRadius(angleBetween(circle, to), circle);
  return { move: found && !onRim ? slide : resize, abandon: () => found || remove(circle) };
}

function grabBrush(from) {
  const stroke = add({
    points: [tidy(from)],
    radius: draft().brush,
    erases: draft().mode === "erase",
  });
  return {
    move(to) {
      if (angleBetween(stroke.points.at(-1), to) > stroke.radius / 10) stroke.points.push(tidy(to));
    },
    abandon: () => remove(stroke),
  };
}

const grab = (from) =>
  paints() ? grabBrush(from) : draft().mode === "circle" ? grabCircle(from) : null;

async function fill(send) {
  const { logo, marks } = draft();
  const pole = (pitch) => circles().find((circle) => circle.pitch === pitch);
  const [nadir, zenith] = [pole(-90), pole(90)];
  const spots = circles().filter((circle) => circle !== nadir && circle !== zenith);
  const stem = state.project.file.name.replace(/^.*[\\/]|\.[^.]*$/g, "").slice(0, 200);
  const number = Math.max(...state.project.steps.map((step) => step.id));
  const mask = await maskFile(strokes(), `${stem}-mask${number}.png`);
  if (marks.length && !mask && !circles().length) {
    throw new Error("All the paint is rubbed out. Mark something, or press Clear.");
  }
  const job = await call("POST", "/api/edits", {
    verb: "fill",
    nadir: nadir?.radius,
    zenith: zenith?.radius,
    spot: spots.map(({ yaw, pitch, radius }) => [yaw, pitch, radius]),
    mask: mask && (await send(mask)).id,
    logo: logo?.id,
  });
  draft().sent = { job: job.id, marks: marks.length };
}

const showMode = bind("#fill-mode", draft, "mode");
$("#radius").addEventListener("input", ({ target }) => {
  setRadius(target.value);
  changed();
});
onClick("#mark-tripod", () => markPole(-90, 20));
onClick("#mark-sky", () => markPole(90, 30));
onClick("#clear-marks", () =>
  Object.assign(draft(), { marks: [], undone: draft().marks.toReversed(), circle: null }),
);
onClick("#last-marks", () => (draft().marks = structuredClone(draft().last)));
onClick("#logo", () => {
  if (draft().logo) draft().logo = null;
  else chooseFile((file) => attempt("fill", async (send) => (draft().logo = await send(file))));
});
onClick("#fill", () => attempt("fill", fill));
onClick("#refill", () => edit({ ...currentStep().edit, source: currentStep().source, seed: null }));

onDone((job) => {
  const { sent, marks } = draft();
  if (job.id !== sent?.job) return; // marks made while it ran are for the next fill
  Object.assign(draft(), {
    marks: marks.slice(sent.marks),
    last: marks.slice(0, sent.marks),
    undone: [],
    circle: null,
    logo: null,
  });
});

export default {
  takesSweep: true,

  render() {
    const { mode, marks, brush, logo } = draft();
    showMode();
    $("#fill-hint").textContent = HINTS[mode];
    $("#radius").value = chosenCircle()?.radius ?? brush;
    $("#clear-marks").disabled = !marks.length;
    $("#last-marks").hidden = marks.length > 0 || !draft().last.length;
    $("#logo").textContent = logo ? `Remove ${logo.name}` : "Choose a picture";
    $("#fill").textContent = marks.length
      ? "Fill what is marked"
      : logo
        ? "Lay the logo"
        : "Fill what is missing";
    $("#refill").hidden = currentStep().edit?.verb !== "fill" || marks.length > 0;
  },

  scene() {
    const brush = paints() && pointer.bearing && { ...pointer.bearing, radius: draft().brush };
    const chosen = circles().indexOf(chosenCircle());
    const marks = marksLayer({ mask: maskTexture(strokes()), circles: circles(), chosen, brush });
    return { layers: [stepLayer(currentStep()), marks] };
  },

  grab,
  followsPointer: paints,

  cursor(bearing) {
    if (draft().mode === "turn") return null;
    const { circle, onRim } = paints() ? {} : circleAt(bearing);
    return !circle ? "crosshair" : onRim ? "nwse-resize" : "move";
  },

  /** Takes a key, and says whether it meant something. */
  key(key) {
    const radius = chosenCircle()?.radius ?? draft().brush;
    if (key in MODE_KEYS) draft().mode = MODE_KEYS[key];
    else if (key === "[" || key === "]") setRadius(key === "[" ? radius / 1.2 : radius * 1.2);
    else if (key === "enter") grab(state.draft.camera);
    else if (key === "delete" || key === "backspace") remove(chosenCircle());
    else return false;
    return true;
  },

  // Undo takes back marks before it takes back steps.
  canUndo: () => draft().marks.length > 0 && !isBusy(),
  canRedo: () => draft().undone.length > 0 && !isBusy(),
  undo: () => draft().undone.push(draft().marks.pop()),
  redo: () => draft().marks.push(draft().undone.pop()),
};
