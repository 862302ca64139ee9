// Fill: fill what is marked, lay a logo, mend the seam, or take back a view edited elsewhere.
import { $, bind, chooseFile, onClick, round } from "../dom.js";
import { clamp } from "../geometry.js";
import { changed, currentStep, isBareSweep, oneEye, same, state, work } from "../store.js";
import { bearingAt, isFlat, lookAt, stage, viewPlane, viewWidth } from "../view/camera.js";
import { pointer } from "../view/pointer.js";
import { logoLayer, marksLayer, panoramaLayer, stepLayer } from "../view/scene.js";
import { edit } from "../work.js";
import { carrier } from "./carrying.js";
import { download } from "./export.js";
import { renderLogo, waitingLogo } from "./logo.js";
import * as marks from "./marks.js";
import { maskFile, maskTexture } from "./mask.js";
import { promptField, promptOption } from "./prompt.js";
import { sweepOptions } from "./sweep.js";

const { chosenCircle, circles, paints, setRadius, strokes } = marks;
const MODE_KEYS = { s: "circle", b: "brush", e: "erase", h: "turn" };
const LENT_PX = [1024, 4096]; // the least and the most across a view that is saved for editing
const HINTS = {
  circle:
    "Drag out a circle over what should go. Drag inside one to move it, or its rim to resize it.",
  brush: "Paint over what should go, with its shadow. Right-drag or the arrow keys turn the view.",
  erase: "Rub out marks that went too far. Right-drag or the arrow keys turn the view.",
  turn: "Drag to turn the view, then mark what should go with a circle or the brush.",
};

const draft = () => state.draft.fill;
const pole = (pitch) => circles().find((circle) => circle.pitch === pitch);

function markPole(pitch, radius) {
  const circle = pole(pitch) ?? marks.addCircle({ yaw: 0, pitch, radius });
  Object.assign(draft(), { mode: "circle", circle: circle.id });
  lookAt({ pitch, fov: Math.max(state.draft.camera.fov, 75) });
}

/** Asks `fill` for more than the options that every fill has. */
export function fill(request = () => ({}), uses = {}) {
  const usual = { ...oneEye(), ...sweepOptions(), ...promptOption() };
  return edit("fill", async (send) => ({ ...usual, ...(await request(send)) }), uses);
}

function fillMarks() {
  const [nadir, zenith, logo] = [pole(-90), pole(90), waitingLogo()];
  const spots = circles().filter((circle) => circle !== nadir && circle !== zenith);
  const stem = state.project.file.name.replace(/\.[^.]*$/, "").slice(0, 200);
  const number = Math.max(...state.project.steps.map((step) => step.id));
  const painting = maskFile(strokes(), `${stem}-mask${number}.png`);
  const needsPaint = work().marks.length && !circles().length && !logo;
  const options = {
    nadir: nadir?.radius,
    zenith: zenith?.radius,
    spot: spots.map(({ yaw, pitch, radius }) => [yaw, pitch, radius]),
    ...(logo && { logo: logo.photo.file.id, logo_radius: logo.radius, logo_yaw: logo.yaw }),
  };
  const request = async (send) => {
    const mask = await painting;
    if (needsPaint && !mask)
      throw new Error("All the paint is rubbed out. Mark something, or press Clear.");
    return { ...options, mask: mask && (await send(mask)).id };
  };
  fill(request, { marks: work().marks, logo: work().logo });
}

/** Saves the view with about as many pixels as the panorama has there. */
function lendView() {
  const { yaw, pitch } = state.draft.camera;
  const { full_width, hdr } = currentStep().panorama;
  const width = Math.round(clamp((viewPlane().x * full_width) / Math.PI, ...LENT_PX));
  const size = [width, Math.round((width * stage.clientHeight) / stage.clientWidth)];
  const camera = { yaw: round(yaw, 2), pitch: round(pitch, 2), fov: round(viewWidth(), 2) };
  draft().lentView = true;
  download({ kind: "view", ...camera, size, format: hdr ? "exr" : "png", ...oneEye() });
}

export const pasteView = (file) =>
  edit("paste", async (send) => ({ view: (await send(file)).id, ...oneEye() }));

const showMode = bind("#fill-mode", draft, "mode");
const showPrompt = promptField("#fill-prompt");
$("#radius").addEventListener("input", ({ target }) => {
  setRadius(target.value);
  changed();
});
onClick("#mark-tripod", () => markPole(-90, 20));
onClick("#mark-sky", () => markPole(90, 30));
onClick("#clear-marks", () => (work().marks = []));
onClick("#remove-circle", () => marks.remove(chosenCircle()));
onClick("#last-marks", () => (work().marks = structuredClone(work().lastMarks)));
onClick("#fill", fillMarks);
onClick("#refill", () => {
  const { edit: made, source } = currentStep();
  edit("fill", { ...made, source, seed: null, ...promptOption() });
});
onClick("#mend-seam", () => fill(() => ({ seam: true })));
onClick("#lend-view", lendView);
onClick("#paste-view", () => chooseFile(pasteView));

export default {
  takesSweep: true,
  usesOneEye: () => true,

  render() {
    const { mode, brush } = draft();
    const [isMarked, made] = [work().marks.length > 0, currentStep().edit];
    showMode();
    showPrompt();
    renderLogo();
    $("#fill-hint").textContent = HINTS[mode];
    $("#radius").value = chosenCircle()?.radius ?? brush;
    $("#clear-marks").disabled = !isMarked;
    $("#remove-circle").hidden = !chosenCircle();
    $("#last-marks").hidden = isMarked || !work().lastMarks.length;
    $("#fill").textContent = isMarked
      ? "Fill what is marked"
      : waitingLogo()
        ? "Lay the logo"
        : "Fill what is missing";
    $("#refill").hidden = made?.verb !== "fill" || made.seed === null || isMarked;
    $("#retouch").hidden = isBareSweep();
    $("#lend-view").disabled ||= isFlat();
  },

  scene() {
    const brush = paints() && pointer.bearing && { ...pointer.bearing, radius: draft().brush };
    const chosen = circles().indexOf(chosenCircle());
    const marked = marksLayer({ mask: maskTexture(strokes()), circles: circles(), chosen, brush });
    const [step, logo] = [currentStep(), waitingLogo()];
    if (!logo) return { layers: [stepLayer(step), marked] };
    const replaces = step.logo && !work().marks.length;
    const ground = replaces ? panoramaLayer(step.logo.beneath) : stepLayer(step);
    return { layers: [ground, marked, logoLayer(logo)] };
  },

  grab: marks.grab,
  followsPointer: paints,

  cursor(bearing) {
    if (draft().mode === "turn") return null;
    const { circle, onRim } = paints() ? {} : marks.circleAt(bearing);
    return !circle ? "crosshair" : onRim ? "nwse-resize" : "move";
  },

  /** Takes a key, and says whether it meant something. */
  key(key) {
    const radius = chosenCircle()?.radius ?? draft().brush;
    if (key in MODE_KEYS) draft().mode = MODE_KEYS[key];
    else if (key === "[" || key === "]") setRadius(key === "[" ? radius / 1.2 : radius * 1.2);
    else if (key === "enter") marks.grab(bearingAt());
    else if (key === "delete" || key === "backspace") marks.remove(chosenCircle());
    else return false;
    return true;
  },

  unapplied: () => [
    work().marks.length && { what: "the marks to fill", discard: () => (work().marks = []) },
    work().logo && { what: "the logo", discard: () => (work().logo = null) },
  ],

  onMade(step, source) {
    const { sent } = state.draft;
    if (sent.marks?.length) marks.useUp(sent.marks);
    if (same(sent.logo, work().logo)) work().logo = null;
    if (step.edit.verb === "paste") draft().lentView = false;
    const carry = carrier(step, source);
    if (carry) marks.carryMarks(carry);
  },

  onRecorded: marks.forgetUnusedPaths,
};
