// The list of steps, undo and redo.
import { call } from "../api.js";
import { $, element, onClick, rebuild, sizeText } from "../dom.js";
import { state } from "../store.js";
import { currentTool } from "../tools/index.js";
import { activeJob, attempt, isBusy } from "../work.js";

function show(position) {
  const step = state.project.steps[position];
  if (step && !isBusy()) attempt("page", () => call("PUT", "/api/position", { step: step.id }));
}

onClick("#undo", () =>
  currentTool().canUndo?.() ? currentTool().undo() : show(state.project.position - 1),
);
onClick("#redo", () =>
  currentTool().canRedo?.() ? currentTool().redo() : show(state.project.position + 1),
);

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
  const free = !activeJob();
  $("#undo").disabled = !(currentTool().canUndo?.() || (free && position > 0));
  $("#redo").disabled = !(currentTool().canRedo?.() || (free && position < steps.length - 1));
}
