// The studio's page. Every change of state redraws it from that state.
import "./range-field.js";
import "./keys.js";
import { $, onClick, round, sizeText } from "./dom.js";
import { fovOf } from "./geometry.js";
import { renderCommands } from "./panels/commands.js";
import { comparisonScene, renderCompare } from "./panels/compare.js";
import { renderHistory } from "./panels/history.js";
import { renderOpening } from "./panels/opening.js";
import { renderStatus } from "./panels/status.js";
import { currentStep, onChange, state } from "./store.js";
import { currentTool, renderTools } from "./tools/index.js";
import { followPointer } from "./view/pointer.js";
import { show, viewPlane } from "./view/stage.js";
import { refresh } from "./work.js";

function renderHeader() {
  const { file, photos } = state.project;
  const name = file.name.split(/[\\/]/).at(-1);
  document.title = `${name} – panosmith studio`;
  $("#file-name").textContent = name;
  $("#file-size").textContent = sizeText(currentStep().panorama ?? photos[0]);
}

function renderStage() {
  const { camera, comparing, flat } = state.draft;
  const scene = comparing ? comparisonScene() : currentTool().scene();
  const frame = Object.assign($("#frame"), { hidden: !scene.frame });
  if (scene.frame)
    frame.style.cssText = `width: ${scene.frame.width}px; height: ${scene.frame.height}px`;
  $("#flat").ariaPressed = flat && !scene.frame;
  $("#flat").disabled = Boolean(scene.frame);
  $("#bearing").hidden = Boolean(scene.planetFov) || (flat && !scene.frame);
  $("#bearing").textContent =
    `Yaw ${round(camera.yaw, 0)}°   Pitch ${round(camera.pitch, 0)}°   View ${round(fovOf(viewPlane().x), 0)}°`;
  show(scene);
}

onChange(() => {
  if (state.loaded) document.body.dataset.open = state.project ? "yes" : "no";
  if (state.project) {
    renderHeader();
    renderTools();
    renderOpening();
    renderCompare();
    renderHistory();
    renderCommands();
    renderStage();
  }
  renderStatus();
});

onClick("#flat", () => (state.draft.flat = !state.draft.flat));
onClick("#help", () => $("#shortcuts").showModal());
followPointer(currentTool);
refresh();
