// The studio's page. Every change of state redraws it from that state.
import "./range-field.js";
import "./keys.js";
import { $, onClick, round, sizeText } from "./dom.js";
import { record } from "./history.js";
import { renderCommands } from "./panels/commands.js";
import { comparisonScene, renderCompare } from "./panels/compare.js";
import { renderHistory } from "./panels/history.js";
import { renderKept } from "./panels/kept.js";
import { renderOpening } from "./panels/opening.js";
import { dismissErrors, renderStatus } from "./panels/status.js";
import { saveSoon } from "./saving.js";
import { currentStep, onChange, state } from "./store.js";
import { currentTool, renderTools } from "./tools/index.js";
import { isFlat, stage, viewWidth } from "./view/camera.js";
import { followPointer } from "./view/pointer.js";
import { show } from "./view/stage.js";
import { refresh } from "./work.js";

function renderHeader() {
  const { file, photos } = state.project;
  document.title = `${file.name} – panosmith studio`;
  $("#file-name").textContent = file.name;
  $("#file-size").textContent = sizeText(currentStep().panorama ?? photos[0]);
}

function renderStage() {
  const { camera, comparing } = state.draft;
  const scene = comparing ? comparisonScene() : currentTool().scene();
  show(scene);
  const frame = Object.assign($("#frame"), { hidden: !scene.frame });
  if (scene.frame)
    frame.style.cssText = `width: ${scene.frame.width}px; height: ${scene.frame.height}px`;
  $("#flat").ariaPressed = isFlat();
  $("#flat").disabled = Boolean(scene.neverFlat);
  $("#bearing").hidden = Boolean(scene.planet) || isFlat();
  $("#bearing").textContent =
    `Yaw ${round(camera.yaw, 0)}°   Pitch ${round(camera.pitch, 0)}°   View ${round(viewWidth(), 0)}°`;
}

/** A control that can no longer be used hands the focus to the sphere, so the keys go on working. */
function keepFocus(had) {
  if (had !== document.body && (had.disabled || !had.checkVisibility()))
    stage.focus({ preventScroll: true });
}

onChange(() => {
  const focused = document.activeElement;
  if (state.loaded) document.body.dataset.open = state.project ? "yes" : "no";
  if (state.project) {
    if (record()) dismissErrors();
    renderHeader();
    renderTools();
    renderOpening();
    renderCompare();
    renderHistory();
    renderCommands();
    renderStage();
    saveSoon(refresh);
  }
  renderKept();
  renderStatus();
  keepFocus(focused);
});

onClick("#flat", () => (state.draft.flat = !state.draft.flat));
onClick("#help", () => $("#shortcuts").showModal());
followPointer(currentTool);
refresh();
