// Level: straighten automatically or over a grid, and choose what is in front.
import { $, bind, onClick, round } from "../dom.js";
import { anglesOf, degrees, inverse, product, rotation, wrap } from "../geometry.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, newWork, oneEye, state, work } from "../store.js";
import { bearingAt, isFlat, lookAhead, lookAt } from "../view/camera.js";
import { gridLayer, logoLayer, panoramaLayer, stepLayer } from "../view/scene.js";
import { edit } from "../work.js";

// The pitch and roll level the picture, and the yaw then turns it about the new vertical.
const draft = () => state.draft.level;
const turnBy = ({ yaw, pitch, roll }) => product(rotation({ pitch, roll }), rotation({ yaw }));
const turn = () => turnBy(work().turn);
const tips = () => Boolean(work().turn.pitch || work().turn.roll);
const turns = () => tips() || Boolean(work().turn.yaw);
const reset = () => (work().turn = newWork().turn);

/** The pitch and roll that put `matrix`'s vertical upright. */
function tiltOf(matrix) {
  const [x, y, z] = matrix.elements.slice(4, 7);
  return { pitch: round(degrees(Math.atan2(-z, y)), 2), roll: round(degrees(Math.asin(x)), 2) };
}

const showMode = bind("#level-mode", draft, "mode");
const showIgnorePose = bind("#ignore-pose", draft, "ignorePose");
$("#turn").addEventListener("input", ({ target }) => {
  work().turn[target.name] = target.value;
  changed();
});
onClick("#face-here", () => {
  work().turn.yaw = round(wrap(work().turn.yaw + bearingAt().yaw));
  if (isFlat()) lookAhead();
  else lookAt({ yaw: 0 });
});
onClick("#reset-turn", reset);
onClick("#level", () => edit("level", { ignore_pose: draft().ignorePose, ...oneEye() }));
onClick("#rotate", () => {
  const angles = Object.entries(anglesOf(turn())).map(([name, angle]) => [name, round(angle, 3)]);
  const tilting = tips() && { mark_level: true, ...oneEye() };
  edit("rotate", { ...Object.fromEntries(angles), ...tilting }, { turn: work().turn });
});

export default {
  onChosen: () => lookAt({ pitch: 0 }),
  usesOneEye: () => tips() || !turns(),

  render() {
    const { pose } = currentStep().panorama;
    showMode();
    showIgnorePose();
    showFields($("#turn"), work().turn);
    $("#ignore-pose").parentElement.hidden = pose.pitch === null && pose.roll === null;
    $("#reset-turn").disabled = !turns();
    $("#rotate").disabled ||= !turns();
  },

  scene() {
    const step = currentStep();
    const picture =
      step.logo && turns()
        ? [panoramaLayer(step.logo.beneath, turn()), logoLayer(step.logo)]
        : [stepLayer(step, turn())];
    return { layers: [...picture, gridLayer(0.75)] };
  },

  cursor: () => draft().mode === "drag" && "ns-resize",

  /** Lifts the grabbed point, about the level axis that lies square to it. */
  grab(from) {
    if (draft().mode !== "drag") return null;
    const [before, towards] = [work().turn, rotation({ yaw: from.yaw })];
    const lift = (pitch) => product(turnBy(before), towards, rotation({ pitch }), inverse(towards));
    return {
      move: (to) => (work().turn = { ...before, ...tiltOf(lift(from.pitch - to.pitch)) }),
      abandon: () => (work().turn = before),
    };
  },

  unapplied: () => [turns() && { what: tips() ? "the levelling" : "the heading", discard: reset }],

  onMade({ edit }) {
    const { turn: applied } = state.draft.sent;
    if (edit.verb === "level") Object.assign(work().turn, { pitch: 0, roll: 0 });
    if (!applied) return;
    const rest = product(inverse(turnBy(applied)), turn()); // whatever was changed meanwhile
    const tilt = tiltOf(rest);
    const { yaw } = anglesOf(product(inverse(rotation(tilt)), rest));
    work().turn = { yaw: round(yaw), ...tilt };
  },
};
