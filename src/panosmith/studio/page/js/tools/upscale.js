// Upscale: the same sphere with more pixels.
import { $, bind, onClick, round, showFacts, sizeText } from "../dom.js";
import { currentStep, state } from "../store.js";
import { edit } from "../work.js";

const scale = () => Number(state.draft.upscale.scale);
const showScale = bind("#scale", () => state.draft.upscale, "scale");
onClick("#upscale", () => edit({ verb: "upscale", scale: scale() }));

export default {
  render() {
    const { panorama } = currentStep();
    const [width, height] = [scale() * panorama.width, scale() * panorama.height];
    showScale();
    showFacts($("#upscaled"), {
      Now: sizeText(panorama),
      After: `${sizeText({ width, height })} (${round((width * height) / 1e6)} MP)`,
    });
  },
};
