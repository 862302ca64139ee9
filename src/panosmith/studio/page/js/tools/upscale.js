// Upscale: the same sphere with more pixels.
import { $, $$, bind, onClick, round, showFacts, sizeText } from "../dom.js";
import { currentStep, state } from "../store.js";
import { edit } from "../work.js";
import { sizeProblem } from "./sizes.js";

const choices = $$("#scale input");
const problemWith = (scale) =>
  sizeProblem(currentStep().panorama.file_size.map((side) => side * scale));

/** As chosen, or the largest that is possible. */
function scale() {
  const scales = choices.map(({ value }) => Number(value));
  return scales.findLast((one) => one <= state.draft.upscale.scale && !problemWith(one)) ?? 2;
}

const showScale = bind("#scale", () => state.draft.upscale, "scale");
onClick("#upscale", () => edit("upscale", { scale: scale() }));

export default {
  render() {
    const { panorama } = currentStep();
    const [width, height] = [scale() * panorama.width, scale() * panorama.height];
    for (const choice of choices) choice.disabled = Boolean(problemWith(choice.value));
    const tooLarge = choices.find((choice) => choice.disabled)?.value;
    showScale(scale());
    showFacts($("#upscaled"), {
      Now: sizeText(panorama),
      After: `${sizeText({ width, height })} (${round((width * height) / 1e6)} MP)`,
    });
    $("#upscale-limit").textContent = tooLarge
      ? `×${tooLarge} is too large. ${problemWith(tooLarge)}`
      : "";
    $("#upscale").disabled ||= Boolean(problemWith(scale()));
  },
};
