// The tools and their tabs. A tool has `render()` for its panel, and may have `scene()` for the
// stage, `isAvailable()`, `onChosen()`, the pointer's hooks, `key()`, and its own undo and redo.
import { $, $$ } from "../dom.js";
import { changed, currentStep, isBareSweep, state } from "../store.js";
import { stepLayer } from "../view/scene.js";
import { isBusy } from "../work.js";
import expand from "./expand.js";
import exportTool from "./export.js";
import fill from "./fill.js";
import level from "./level.js";
import look from "./look.js";
import upscale from "./upscale.js";
import zoom from "./zoom.js";

const usual = {
  isAvailable() {
    return Boolean(currentStep().panorama) && (this.takesSweep || !isBareSweep());
  },
  scene: () => ({ layers: [stepLayer(currentStep())] }),
};
const TOOLS = { look, expand, fill, level, zoom, upscale, export: exportTool };
const toolNamed = (name) => ({ ...usual, ...TOOLS[name] });
const tabs = $$("[role=tab]");

export const currentTool = () => toolNamed(state.draft.tool);

export function chooseTool(index) {
  const name = tabs[index]?.dataset.tool;
  if (!name || !toolNamed(name).isAvailable()) return;
  Object.assign(state.draft, { tool: name, comparing: false });
  currentTool().onChosen?.();
  $("aside").scrollTop = 0;
  changed();
}

tabs.forEach((tab, index) => {
  const panel = $(`[role=tabpanel][data-tool=${tab.dataset.tool}]`);
  panel.id = `${tab.dataset.tool}-panel`;
  panel.ariaLabel = tab.textContent;
  tab.setAttribute("aria-controls", panel.id);
  tab.addEventListener("click", () => chooseTool(index));
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const usable = tabs.filter((other) => !other.disabled);
    const next = usable.at((usable.indexOf(tab) + step) % usable.length);
    next.focus();
    next.click();
  });
});

export function renderTools() {
  const { draft } = state;
  if (!draft.tool || !currentTool().isAvailable()) {
    draft.tool = Object.keys(TOOLS).find((name) => toolNamed(name).isAvailable());
  }
  document.body.dataset.tool = draft.tool;
  for (const tab of tabs) {
    const name = tab.dataset.tool;
    tab.disabled = !toolNamed(name).isAvailable();
    tab.ariaSelected = name === draft.tool;
    tab.tabIndex = name === draft.tool ? 0 : -1;
    $(`#${name}-panel`).hidden = name !== draft.tool;
  }
  for (const button of $$("[data-edit]")) button.disabled = isBusy();
  currentTool().render();
}
