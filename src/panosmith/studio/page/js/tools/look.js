// Look: the panorama as it is, and the facts about it.
import { $, onClick, round, showFacts, sizeText } from "../dom.js";
import { reopen } from "../panels/opening.js";
import { currentStep, isBareSweep, state } from "../store.js";
import { edit } from "../work.js";

const DEPTHS = { uint8: "8-bit", uint16: "16-bit" };

$("#sweep-fov").addEventListener("change", ({ currentTarget }) =>
  reopen({ kind: "sweep", fov: currentTarget.value }),
);

onClick("#complete", () => {
  state.draft.tool = "fill";
  edit({ verb: "fill" });
});

export default {
  takesSweep: true,

  render() {
    const { panorama } = currentStep();
    const { extent, pose } = panorama;
    const [across, down] = [round(360 * extent[2], 0), round(180 * extent[3], 0)];
    const depth = panorama.hdr
      ? "HDR, shown tone-mapped"
      : (DEPTHS[panorama.type] ?? "Floating point");
    showFacts($("#facts"), {
      Size: `${sizeText(panorama)} (${round((panorama.width * panorama.height) / 1e6)} MP)`,
      Covers: across === 360 && down === 180 ? "The whole sphere" : `${across}° × ${down}°`,
      Pixels: depth + (panorama.alpha ? ", with alpha" : ""),
      "Compass heading": pose.heading !== null && `${round(pose.heading)}°`,
      "Tagged tilt":
        (pose.pitch || pose.roll) &&
        `pitch ${round(pose.pitch ?? 0)}°, roll ${round(pose.roll ?? 0)}°`,
    });
    $("#complete").hidden = extent[2] * extent[3] === 1;
    $("#sweep").hidden = !isBareSweep();
    if (!$("#sweep-fov").contains(document.activeElement)) $("#sweep-fov").value = across;
  },
};
