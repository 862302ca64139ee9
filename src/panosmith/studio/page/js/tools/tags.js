// Where north lies in an exported panorama, and the view that viewers open on.
import { $, bind, onClick, round } from "../dom.js";
import { asViewersShow, compass, fovOf, halfWidth } from "../geometry.js";
import { currentStep, state, work } from "../store.js";
import { bearingAt, isFlat, lookAt, stage, viewWidth } from "../view/camera.js";

const pose = () => currentStep().panorama.pose;

export function tagOptions() {
  const { heading, firstView } = work();
  const { yaw, pitch } = firstView ? asViewersShow(pose(), firstView) : {};
  const first_view = firstView && [round(yaw), round(pitch), firstView.fov];
  return { heading: heading === null ? null : round(compass(heading)), first_view };
}

/** Both stay on the same scenery when a step moves it. */
export function carryTags(carry) {
  const { heading, firstView } = work();
  if (heading !== null) work().heading = round(compass(-carry({ yaw: -heading, pitch: 0 }).yaw));
  work().firstView &&= carry(firstView);
}

const showHeading = bind("#heading", work, "heading");
onClick("#north-here", () => {
  work().heading = round(compass(-asViewersShow(pose(), bearingAt()).yaw));
});
onClick("#first-here", () => {
  const { yaw, pitch } = state.draft.camera;
  work().firstView = { yaw: round(yaw), pitch: round(pitch), fov: round(viewWidth(), 0) };
});
onClick("#first-view", () => {
  const { yaw, pitch, fov } = work().firstView;
  lookAt({ yaw, pitch, fov: fovOf((halfWidth(fov) * stage.clientHeight) / stage.clientWidth) });
});
onClick("#reset-tags", () => Object.assign(work(), { heading: null, firstView: null }));

export function renderTags() {
  const { heading, firstView } = work();
  const tagged = pose().heading;
  showHeading();
  $("#heading").placeholder = tagged === null ? "None" : round(compass(tagged));
  $("#first-here").disabled = isFlat();
  $("#first-view").disabled = !firstView;
  $("#first-view").textContent = firstView
    ? `Yaw ${round(firstView.yaw, 0)}°, pitch ${round(firstView.pitch, 0)}°, ${firstView.fov}° wide`
    : "Unchanged";
  $("#reset-tags").hidden = heading === null && !firstView;
}
