// Exporting a light: three balls that show it, and a sun to drag.
import { call } from "../api.js";
import { $, onClick, round } from "../dom.js";
import { angleBetween, asViewersShow, inPixels } from "../geometry.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, oneEye, state, work } from "../store.js";
import { degreesIn, lookAt } from "../view/camera.js";
import { sunLayer } from "../view/scene.js";

const SUN_PX = 16; // the radius of its handle
const YAW_STEP = 15; // the balls follow the view this coarsely, since each picture takes a while
const REST_MS = 150;

let asked = null;
let isAsking = false;
let shown = {}; // the last answer, or its `error`, and the preview of the step that it is of
let timer;

const pose = () => currentStep().panorama.pose;
const answer = () => (shown.of === currentStep().panorama.preview ? shown : {});

/** In the picture's own frame: where the user put it, or else where the main light was found. */
const sun = () => work().sun ?? (answer().balls && inPixels(pose(), answer()));

export function lightOptions() {
  const { yaw, pitch } = work().sun ? asViewersShow(pose(), work().sun) : {};
  const angles = work().sun && [round(yaw, 2), round(pitch, 2)];
  return { sun: angles, strength: work().strength, ...oneEye() };
}

/** One question at a time; the render that follows its answer asks the next. */
function ask() {
  const trial = {
    ...lightOptions(),
    yaw: YAW_STEP * Math.round(state.draft.camera.yaw / YAW_STEP),
  };
  const of = currentStep().panorama.preview;
  const question = JSON.stringify([of, trial]);
  $("#balls").ariaBusy = isAsking || question !== asked;
  clearTimeout(timer);
  if (isAsking || question === asked) return;
  timer = setTimeout(async () => {
    [asked, isAsking] = [question, true];
    const isFirst = shown.of !== of;
    const reply = await call("POST", "/api/light", trial).catch(({ message }) => ({
      error: message,
    }));
    [shown, isAsking] = [{ ...reply, of }, false];
    const isOnShow = $("#light").checkVisibility();
    if (isFirst && isOnShow && sun()) lookAt({ yaw: sun().yaw, pitch: 0.7 * sun().pitch });
    changed();
  }, REST_MS);
}

function caption() {
  const { balls, is_sun, share } = answer();
  if (!balls) return "Finding the light…";
  return is_sun
    ? `The sun gives ${round(100 * share, 0)}% of the light. Drag its ring to move it.`
    : "The light is soft, with no sun. Drag the ring to place one.";
}

$("#sun").addEventListener("input", ({ target }) => {
  work().sun = { yaw: 0, pitch: 45, ...sun(), [target.name]: target.value };
  lookAt({ yaw: work().sun.yaw });
});
$("#strength").addEventListener("input", ({ target }) => {
  work().strength = target.value;
  changed();
});
onClick("#reset-light", () => Object.assign(work(), { sun: null, strength: 0 }));

/** Why this panorama cannot be a light, if it cannot. */
export const lightProblem = () => answer().error;

export function renderLight() {
  ask();
  const { balls } = answer();
  const picture = $("#balls img");
  picture.hidden = !balls;
  if (balls && picture.src !== balls) picture.src = balls;
  $("#light").hidden = Boolean(lightProblem());
  $("#balls figcaption").textContent = caption();
  showFields($("#sun"), sun() || { yaw: 0, pitch: 45 });
  $("#strength").value = work().strength;
  $("#reset-light").disabled = !work().sun && !work().strength;
}

export const lightLayers = () => (sun() ? [sunLayer({ ...sun(), radius: degreesIn(SUN_PX) })] : []);
export const isOnSun = (bearing) => sun() && angleBetween(sun(), bearing) < degreesIn(1.5 * SUN_PX);

export function grabSun(from) {
  const before = work().sun;
  return (
    isOnSun(from) && {
      move: ({ yaw, pitch }) => (work().sun = { yaw: round(yaw), pitch: round(pitch) }),
      abandon: () => (work().sun = before),
    }
  );
}
