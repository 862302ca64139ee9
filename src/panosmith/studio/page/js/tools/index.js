// The tools and their tabs. A tool has `render()` for its panel, and may have:
//
//   scene()               what the stage shows
//   isAvailable(), onChosen(), key(), and the pointer's hooks
//   usesOneEye()          whether it leaves out the other eye of stereo
//   unapplied()           its part of the work, as `[{ what, discard, isAimed }]`
//   takeUp()              brings into the work what the server has added; says whether it did
//   onMade(step, source)  brings its work on to a new step
//   onMoved(from, to)     follows the history to another step
//   onRecorded()          tidies up after the history has grown
import { $, $$, onClick } from "../dom.js";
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

/** Calls a hook of every tool that has it, and returns their answers. */
export const tellTools = (hook, ...values) =>
  Object.values(TOOLS).map((tool) => tool[hook]?.(...values));

function showPanel(isShown) {
  $("aside").hidden = !isShown;
  $("#panel").ariaPressed = isShown;
}

export function chooseTool(index) {
  const name = tabs[index]?.dataset.tool;
  if (!name || !toolNamed(name).isAvailable()) return;
  Object.assign(state.draft, { tool: name, comparing: false });
  currentTool().onChosen?.();
  showPanel(true);
  $("aside").scrollTop = 0;
  changed();
}

onClick("#panel", () => showPanel($("aside").hidden));
onClick("#other-eye", () => (state.draft.eye = state.draft.eye === "left" ? "right" : "left"));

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

function renderEye() {
  const { eye } = state.draft;
  const isOne = currentTool().usesOneEye?.();
  $("#eyes").hidden = !currentStep().panorama?.stereo || state.draft.tool === "expand";
  $("#eyes").className = isOne ? "warning" : "note";
  $("#eyes span").textContent = isOne
    ? `This keeps only the ${eye} eye, since it would break the depth.`
    : `Stereo: both eyes are kept, and you see the ${eye} one.`;
  $("#other-eye").textContent =
    `${isOne ? "Use" : "Show"} the ${eye === "left" ? "right" : "left"} eye`;
}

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
  state.unapplied = Object.entries(TOOLS).flatMap(([tool, { unapplied }]) =>
    (unapplied?.() ?? []).filter(Boolean).map((part) => ({ tool, ...part })),
  );
  for (const button of $$("[data-edit]")) button.disabled = isBusy();
  currentTool().render();
  renderEye();
}
