// Before and after, on either side of a line that the user drags.
import { $, onClick } from "../dom.js";
import { clamp, rotation, zoomTransform } from "../geometry.js";
import { changed, currentStep, state, stepById } from "../store.js";
import { photoLayersOf } from "../tools/photos.js";
import { stepLayer } from "../view/scene.js";
import { stage } from "../view/camera.js";

const { Vector2 } = SphereKit;
const [split, handle] = [$("#split"), $("#split [role=slider]")];

/** What the step was made from, turned to face the same way. */
function layersBefore({ source, edit }) {
  const before = stepById(source);
  if (edit.verb === "expand") return photoLayersOf(edit);
  if (edit.verb === "zoom")
    return [stepLayer(before, zoomTransform(before.panorama, { ...edit, factor: 1 }))];
  return [stepLayer(before, rotation({ yaw: edit.verb === "rotate" ? edit.yaw : 0 }))];
}

export function comparisonScene() {
  const line = 2 * state.draft.split - 1;
  const within =
    (...columns) =>
    (layer) => ({ ...layer, uniforms: { ...layer.uniforms, columns: new Vector2(...columns) } });
  const step = currentStep();
  return {
    layers: [...layersBefore(step).map(within(-1, line)), within(line, 1)(stepLayer(step))],
  };
}

function moveTo(share) {
  state.draft.split = clamp(share, 0, 1);
  changed();
}

onClick("#compare", () => (state.draft.comparing = !state.draft.comparing));
split.addEventListener("pointerdown", (event) => split.setPointerCapture(event.pointerId));
split.addEventListener("pointermove", (event) => {
  const { left, width } = stage.getBoundingClientRect();
  if (split.hasPointerCapture(event.pointerId)) moveTo((event.clientX - left) / width);
});
handle.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -0.05, ArrowRight: 0.05, Home: -1, End: 1 }[event.key];
  if (!step) return;
  event.stopPropagation();
  moveTo(state.draft.split + step);
});
// Working in a tool's panel needs that tool's own view.
function stopFor(controls, { target }) {
  if (!target.closest(`[role=tabpanel] :is(${controls})`)) return;
  state.draft.comparing = false;
  changed();
}
$("aside").addEventListener("input", (event) => stopFor("input, range-field", event));
$("aside").addEventListener("click", (event) => stopFor("button:not(#refill)", event));

export function renderCompare() {
  const { draft } = state;
  $("#compare").disabled = !stepById(currentStep().source);
  draft.comparing &&= !$("#compare").disabled;
  $("#compare").ariaPressed = draft.comparing;
  split.hidden = !draft.comparing;
  split.style.left = `${100 * draft.split}%`;
  handle.ariaValueNow = Math.round(100 * draft.split);
}
