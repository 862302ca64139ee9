// Look: the panorama as it is, and the facts about it.
import { $, onClick, round, showFacts, sizeText } from "../dom.js";
import { compass } from "../geometry.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, isBareSweep, state, work } from "../store.js";
import { fill } from "./fill.js";
import { sweep } from "./sweep.js";

const DEPTHS = { uint8: "8-bit", uint16: "16-bit" };

$("#sweep").addEventListener("input", ({ target }) => {
  work().sweep[target.name] = target.value;
  changed();
});

onClick("#complete", () => {
  state.draft.tool = "fill";
  fill();
});

export default {
  takesSweep: true,

  render() {
    const { panorama } = currentStep();
    const { pose, has_empty } = panorama;
    const { extent } = isBareSweep() ? sweep() : panorama;
    const [across, down] = [round(360 * extent[2], 0), round(180 * extent[3], 0)];
    const covers = across === 360 && down === 180 ? "The whole sphere" : `${across}° × ${down}°`;
    const depth = panorama.hdr
      ? "HDR, shown tone-mapped"
      : (DEPTHS[panorama.type] ?? "Floating point");
    showFacts($("#facts"), {
      Size: `${sizeText(panorama)} (${round((panorama.width * panorama.height) / 1e6)} MP)`,
      Stereo: panorama.stereo,
      Covers: has_empty ? "Part of the sphere" : covers,
      Pixels: depth + (panorama.alpha ? ", with alpha" : ""),
      "Compass heading": pose.heading !== null && `${round(compass(pose.heading))}°`,
      "Tagged tilt":
        (pose.pitch || pose.roll) &&
        `pitch ${round(pose.pitch ?? 0)}°, roll ${round(pose.roll ?? 0)}°`,
    });
    $("#complete").hidden = extent[2] * extent[3] === 1 && !has_empty;
    $("#sweep").hidden = !isBareSweep();
    if (isBareSweep()) showFields($("#sweep"), sweep());
  },

  unapplied: () => [Object.keys(work().sweep).length && { what: "the width of the sweep" }],

  onMade() {
    work().sweep = {};
  },
};
