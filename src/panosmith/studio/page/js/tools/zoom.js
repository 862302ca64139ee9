// Zoom: a live Möbius map about the direction that the camera faces.
import { $, bind, onClick, round } from "../dom.js";
import { levelling, magnification, product, rotation } from "../geometry.js";
import { showFields } from "../range-field.js";
import { currentStep, state } from "../store.js";
import { stepLayer } from "../view/scene.js";
import { lookAt } from "../view/stage.js";
import { edit, onDone } from "../work.js";

const draft = () => state.draft.zoom;
const aim = () => ({
  yaw: round(state.draft.camera.yaw, 2),
  pitch: round(state.draft.camera.pitch, 2),
});

/** What `panosmith.zoom` does: level by the pose tags, turn, and magnify. */
export function zoomTransform({ pose }, { yaw, pitch, factor }) {
  return product(levelling(pose), rotation({ yaw, pitch }), magnification(factor));
}

const transform = () => zoomTransform(currentStep().panorama, { ...aim(), ...draft() });

const showFactor = bind("#factor", draft, "factor");
$("#aim").addEventListener("input", ({ target }) => lookAt({ [target.name]: target.value }));
onClick("#zoom-tilt button", () => lookAt({ pitch: 0 }));
onClick("#zoom", () => edit({ verb: "zoom", factor: draft().factor, ...aim() }));

onDone((job) => {
  if (job.verb !== "zoom") return;
  draft().factor = 1; // the result now looks just as its preview did
  lookAt({ yaw: 0, pitch: 0 });
});

export default {
  onChosen: () => Math.abs(aim().pitch) === 90 && lookAt({ pitch: 0 }), // as after the tripod

  render() {
    showFactor();
    showFields($("#aim"), aim());
    $("#zoom-tilt").hidden = Math.abs(aim().pitch) < 0.5;
    $("#zoom").disabled ||= draft().factor === 1 && !aim().yaw && !aim().pitch;
  },
  scene: () => ({ layers: [stepLayer(currentStep(), transform())], centred: true }),
  mapTransform: () => product(rotation(aim()), magnification(draft().factor)),
};
