// Level: straighten automatically or over a grid, and choose what is in front.
import { $, bind, onClick, round } from "../dom.js";
import { anglesOf, degrees, inverse, product, rotation, wrap } from "../geometry.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, state } from "../store.js";
import { gridLayer, stepLayer } from "../view/scene.js";
import { lookAt } from "../view/stage.js";
import { edit, onDone } from "../work.js";

// The draft's pitch and roll level the picture, and its yaw then turns it about the new vertical.
const draft = () => state.draft.level;
const tilt = () => rotation({ pitch: draft().pitch, roll: draft().roll });
const turn = () => product(tilt(), rotation({ yaw: draft().yaw }));
const reset = () => Object.assign(draft(), { yaw: 0, pitch: 0, roll: 0 });

/** Sets the pitch and roll that put `matrix`'s vertical upright. */
function tiltTo(matrix) {
  const [x, y, z] = matrix.elements.slice(4, 7);

  Object.assign(draft(), {
    pitch: round(degrees(Math.atan2(-z, y)), 2),
    roll: round(degrees(Math.asin(x)), 2),
  });
}

const showMode = bind("#level-mode", draft, "mode");
const showIgnorePose = bind("#ignore-pose", draft, "ignorePose");
$("#turn").addEventListener("input", ({ target }) => {
  draft()[target.name] = target.value;
  changed();
});
onClick("#face-here", () => {
  draft().yaw = round(wrap(draft().yaw + state.draft.camera.yaw));
  lookAt({ yaw: 0 });
});
onClick("#reset-turn", reset);
onClick("#level", () => edit({ verb: "level", ignore_pose: draft().ignorePose }));
onClick("#rotate", () => {
  const angles = Object.entries(anglesOf(turn())).map(([name, angle]) => [name, round(angle, 3)]);
  edit({
    verb: "rotate",
    ...Object.fromEntries(angles),
    mark_level: Boolean(draft().pitch || draft().roll),
  });
});

onDone((job) => ["level", "rotate"].includes(job.verb) && reset());

export default {
  onChosen: () => lookAt({ pitch: 0 }),

  render() {
    const { yaw, pitch, roll } = draft();
    const { pose } = currentStep().panorama;
    showMode();
    showIgnorePose();
    showFields($("#turn"), draft());
    $("#ignore-pose").parentElement.hidden = pose.pitch === null && pose.roll === null;
    $("#reset-turn").disabled = !(yaw || pitch || roll);
    $("#rotate").disabled ||= $("#reset-turn").disabled;
  },

  scene: () => ({ layers: [stepLayer(currentStep(), turn()), gridLayer(0.75)] }),
  cursor: () => draft().mode === "drag" && "ns-resize",

  /** Lifts the grabbed point, about the level axis that lies square to it. */
  grab(from) {
    if (draft().mode !== "drag") return null;
    const [before, towards] = [turn(), rotation({ yaw: from.yaw })];
    return {
      move: (to) =>
        tiltTo(
          product(before, towards, rotation({ pitch: from.pitch - to.pitch }), inverse(towards)),
        ),
    };
  },
};
