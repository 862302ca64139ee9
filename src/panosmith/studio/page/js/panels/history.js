// The list of steps, and the buttons that undo and redo.
import { $, element, onClick, rebuild, sizeText } from "../dom.js";
import { canGo, go } from "../history.js";
import { changed, state } from "../store.js";
import { isBusy, showStep } from "../work.js";
import { dismissErrors } from "./status.js";

function show(position) {
  if (!isBusy()) showStep(state.project.steps[position]);
  changed();
}

for (const [button, direction] of Object.entries({ "#undo": -1, "#redo": 1 })) {
  onClick(button, () => {
    go(direction);
    dismissErrors();
  });
}

export function renderHistory() {
  const { steps, position } = state.project;
  rebuild($("#steps"), steps, () =>
    steps.map(({ label, panorama }, index) => {
      const size = element("small", {}, panorama ? sizeText(panorama) : "photo");
      return element("li", {}, element("button", { onclick: () => show(index) }, label, size));
    }),
  );
  $("#steps")
    .querySelectorAll("button")
    .forEach((button, index) => (button.ariaCurrent = index === position));
  $("#undo").disabled = !canGo(-1);
  $("#redo").disabled = !canGo(1);
}
