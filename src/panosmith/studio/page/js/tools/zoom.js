// Zoom: a live Möbius map about the direction that the camera faces.
import { $, onClick, round } from "../dom.js";
import { magnification, product, rotation, zoomTransform } from "../geometry.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, oneEye, state, work } from "../store.js";
import { lookAt } from "../view/camera.js";
import { stepLayer } from "../view/scene.js";
import { edit } from "../work.js";

const SUGGESTED = 2; // until the user sets a factor

const factor = () => work().factor ?? SUGGESTED;
const aim = () => ({
  yaw: round(state.draft.camera.yaw, 2),
  pitch: round(state.draft.camera.pitch, 2),
});
const isZoomOf = (step, source) => step.edit?.verb === "zoom" && step.source === source.id;

$("#factor").addEventListener("input", ({ target }) => {
  work().factor = target.value;
  changed();
});
$("#aim").addEventListener("input", ({ target }) => lookAt({ [target.name]: target.value }));
onClick("#zoom-tilt button", () => lookAt({ pitch: 0 }));
onClick("#zoom", () => edit("zoom", { factor: factor(), ...aim(), ...oneEye() }));

export default {
  onChosen: () => Math.abs(aim().pitch) === 90 && lookAt({ pitch: 0 }), // as after the tripod
  usesOneEye: () => true,

  render() {
    $("#factor").value = factor();
    showFields($("#aim"), aim());
    $("#zoom-tilt").hidden = Math.abs(aim().pitch) < 0.5;
    $("#zoom").disabled ||= factor() === 1 && !aim().yaw && !aim().pitch;
  },

  scene() {
    const transform = zoomTransform(currentStep().panorama, { ...aim(), factor: factor() });
    return { layers: [stepLayer(currentStep(), transform)], zoom: factor() };
  },

  mapTransform: () => product(rotation(aim()), magnification(factor())),

  unapplied: () => [
    (work().factor ?? 1) !== 1 && {
      what: "the zoom",
      isAimed: true,
      discard: () => (work().factor = null),
    },
  ],

  onMade({ edit }) {
    if (edit.verb === "zoom") work().factor = 1; // the result now looks just as its preview did
  },

  onMoved(from, to) {
    if (isZoomOf(to, from)) lookAt({ yaw: 0, pitch: 0 });
    if (isZoomOf(from, to)) lookAt({ yaw: from.edit.yaw, pitch: from.edit.pitch });
  },
};
