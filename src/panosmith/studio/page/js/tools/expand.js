// Expand: place photos on the sphere, pick a sketch, and refine it.
import { address, call } from "../api.js";
import { $, acting, bind, chooseFile, element, onClick, rebuild, round } from "../dom.js";
import { clamp, rotation, wrap } from "../geometry.js";
import { addPhotos } from "../panels/opening.js";
import { dismissAll } from "../panels/status.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, same, state, work } from "../store.js";
import { bearingAt, isFlat, lookAt } from "../view/camera.js";
import { emptyLayer, gridLayer, photoLayer, sketchLayer, stepLayer } from "../view/scene.js";
import { attempt, edit } from "../work.js";
import { guideCount, likeOption, renderGuides } from "./guides.js";
import * as placed from "./photos.js";
import { promptField, promptOption } from "./prompt.js";

const { Vector2 } = SphereKit;
const { anglesOf, choose, chosenPhoto, photoAt, photos, place, placing } = placed;
const MOST_OF_THE_VIEW = 0.55; // from its centre to its side

const draft = () => state.draft.expand;
const chosenSketch = () => state.project.sketches.find(({ id }) => id === work().sketch);
const hasThisPlacing = (edit) =>
  Object.entries(placing()).every(([name, value]) => same(edit[name], value));

/** The options that give the chosen sketch again, or come as near as the placing now allows. */
function refining() {
  const sketch = chosenSketch();
  if (!sketch) return likeOption();
  const { seed, guide, like } = sketch.edit;
  if (hasThisPlacing(sketch.edit) && sketch.among === guideCount()) return { seed, guide, like };
  return { seed, guide: sketch.guides[0]?.name ?? "none" };
}

/** Whether the step on show is the panorama of what is placed and picked. */
function isMade() {
  const step = currentStep();
  const seed = chosenSketch()?.edit.seed ?? step.edit?.seed;
  return step.edit?.verb === "expand" && hasThisPlacing(step.edit) && step.edit.seed === seed;
}

/** Where the photo hides most of the sketch, the view turns to its edge. */
function pick(sketch) {
  work().sketch = sketch.id;
  const sides = [-1, 1].map((side) => bearingAt(new Vector2(side * MOST_OF_THE_VIEW, 0)));
  if (isFlat() || !sides.every((side) => photoAt(side))) return;
  const { yaw, fov } = anglesOf(photoAt(sides[1]));
  lookAt({ yaw: yaw + fov / 2 + 15, fov: Math.max(state.draft.camera.fov, 80) });
}

function thumbnail(preview, label, run, ...caption) {
  const image = element("img", { src: address(preview), alt: label, draggable: false });
  return element("button", { title: label, onclick: acting(run) }, image, ...caption);
}

function sketchCard(sketch) {
  const caption = sketch.guides.flatMap(({ name, credit }) => [
    element("b", {}, name),
    element("small", {}, credit),
  ]);
  const label = `Sketch with seed ${sketch.edit.seed}`;
  return thumbnail(sketch.preview, label, () => pick(sketch), ...caption);
}

function press(buttons, index) {
  [...buttons].forEach((button, at) => (button.ariaPressed = at === index));
}

const addButton = $("#add-photo");
const showWidth = bind("#expand-width", draft, "width");
const showPrompt = promptField("#expand-prompt");
$("#placing").addEventListener("input", ({ target }) => {
  place(chosenPhoto(), { [target.name]: target.value });
  if (target.name === "yaw") lookAt({ yaw: target.value });
  changed();
});
onClick("#add-photo", () => chooseFile((...files) => addPhotos(files), { multiple: true }));
onClick("#reset-photo", () => {
  const photo = chosenPhoto();
  work().placed[photo.file.id] = photo === photos()[0] ? {} : { yaw: anglesOf(photo).yaw };
  choose(photo);
});
onClick("#remove-photo", () => {
  delete work().placed[chosenPhoto().file.id];
  choose(photos()[0]);
  dismissAll();
});
onClick("#as-sketched", () => (work().placed = placed.placedBy(chosenSketch().edit)));
onClick("#sketch", () => {
  const request = { edit: { ...placing(), ...likeOption() }, pick: work().sketch };
  attempt("sketch", () => call("POST", "/api/sketches", request));
});
onClick("#expand", () => {
  const width = Number(draft().width) || null;
  edit("expand", { ...placing(), ...refining(), ...promptOption(), width });
});

export default {
  isAvailable: () => state.project.photos.length > 0,

  render() {
    if (!draft().photo) choose(photos()[0]);
    const [photo, sketch, { sketches }] = [chosenPhoto(), chosenSketch(), state.project];
    rebuild($("#photos"), photos(), (all) => [
      ...all.map((one, index) =>
        thumbnail(one.preview, one.file.name, () => choose(photos()[index])),
      ),
      addButton,
    ]);
    press($("#photos").querySelectorAll(":has(> img)"), photos().indexOf(photo));
    showFields($("#placing"), anglesOf(photo));
    $("#remove-photo").hidden = photo === photos()[0];
    renderGuides();
    const gallery = $("#sketches");
    if (rebuild(gallery, sketches, (all) => all.map(sketchCard)))
      gallery.scrollTop = gallery.scrollHeight;
    press(gallery.children, sketches.indexOf(sketch));
    $("#moved").hidden = !sketch || hasThisPlacing(sketch.edit);
    $("#sketch").textContent = sketches.length ? "Draw four more" : "Draw four sketches";
    showPrompt();
    showWidth();
  },

  scene() {
    if (isMade()) return { layers: [stepLayer(currentStep())] };
    const [sketch, chosen] = [chosenSketch(), chosenPhoto()];
    const isSettled = sketch && hasThisPlacing(sketch.edit);
    const shown = [
      ...photos()
        .filter((photo) => photo !== chosen)
        .toReversed(),
      chosen,
    ].map((photo) => photoLayer(photo, anglesOf(photo), !isSettled && photo === chosen));
    if (!sketch) return { layers: [emptyLayer(), ...shown, gridLayer(0.14)] };
    const turn = rotation({ yaw: sketch.edit.yaw - anglesOf(photos()[0]).yaw });
    return {
      layers: [sketchLayer(sketch, turn), ...shown, ...(isSettled ? [] : [gridLayer(0.14)])],
    };
  },

  cursor: (bearing) => photoAt(bearing) && "move",

  grab(from) {
    const photo = photoAt(from);
    if (!photo) return null;
    draft().photo = photo.file.id;
    const [{ yaw, pitch }, before] = [anglesOf(photo), structuredClone(work().placed)];
    return {
      move: (to) =>
        place(photo, {
          yaw: round(wrap(yaw + to.yaw - from.yaw)),
          pitch: round(clamp(pitch + to.pitch - from.pitch, -90, 90)),
        }),
      abandon: () => (work().placed = before),
    };
  },

  unapplied() {
    const isPlaced = Object.values(work().placed).some((angles) => Object.keys(angles).length);
    const isUsed = ({ edit }) => edit?.verb === "expand" && hasThisPlacing(edit);
    return [isPlaced && !state.project.steps.some(isUsed) && { what: "the placing of the photos" }];
  },

  /** Places the photos that have come, and picks the first sketch of all. */
  takeUp() {
    const { photos: all, sketches } = state.project;
    const isNew = (id) => !draft().seen.includes(id) && draft().seen.push(id);
    const added = all.slice(1).filter(({ file }) => isNew(file.id));
    added.forEach(placed.welcome);
    const first = sketches.filter(({ id }) => isNew(id))[0];
    const picks = first && !chosenSketch();
    if (picks) pick(first);
    return added.length > 0 || picks;
  },

  onMoved(_, to) {
    if (to.panorama && state.draft.tool === "expand") state.draft.tool = "look";
  },
};
