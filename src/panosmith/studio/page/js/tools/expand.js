// Expand: place photos on the sphere, pick a sketch, and refine it.
import { address, call } from "../api.js";
import { $, bind, chooseFile, element, onClick, rebuild, round } from "../dom.js";
import { apply, clamp, fovOf, inverse, rayOf, rotation, wrap } from "../geometry.js";
import { showFields } from "../range-field.js";
import { changed, state } from "../store.js";
import { emptyLayer, gridLayer, photoLayer, photoSize, sketchLayer } from "../view/scene.js";
import { lookAt, stage } from "../view/stage.js";
import { attempt, edit, onDone } from "../work.js";

const draft = () => state.draft.expand;
const photos = () => state.project.photos;
const chosenPhoto = () => photos().find((photo) => photo.file.id === draft().photo) ?? photos()[0];

function anglesOf(photo) {
  const own = photo === photos()[0] ? photo.angles : { ...photo.angles, roll: 0 }; // as --with
  return { ...own, ...draft().placed[photo.file.id] };
}

function place(photo, angles) {
  draft().placed[photo.file.id] = { ...draft().placed[photo.file.id], ...angles };
}

function rounded(photo, names) {
  return Object.fromEntries(names.map((name) => [name, round(anglesOf(photo)[name], 2)]));
}

/** The placing, as an edit. A first photo that was only turned keeps the library's own angles. */
function placing() {
  const [first, ...others] = photos();
  const moved = Object.keys(draft().placed[first.file.id] ?? {}).some((name) => name !== "yaw");
  return {
    verb: "expand",
    ...{ fov: null, pitch: null, roll: null },
    ...rounded(first, moved ? ["fov", "yaw", "pitch", "roll"] : ["yaw"]),
    others: others.map((photo) => ({
      file: photo.file.id,
      ...rounded(photo, ["yaw", "pitch", "fov"]),
    })),
  };
}

/** The sketches that were made for the placing as it is now. */
function sketches() {
  const same =
    (edit) =>
    ([name, value]) =>
      JSON.stringify(edit[name]) === JSON.stringify(value);
  return state.project.sketches.filter(({ edit }) => Object.entries(placing()).every(same(edit)));
}

const chosenSketch = () =>
  sketches().find(({ edit }) => edit.seed === draft().sketch) ?? sketches()[0];

function photoAt(bearing) {
  return [chosenPhoto(), ...photos()].find((photo) => {
    const { x, y, z } = apply(inverse(rotation(anglesOf(photo))), rayOf(bearing));
    const size = photoSize(photo, anglesOf(photo).fov);
    return Math.abs(x) < size.x * z && Math.abs(y) < size.y * z;
  });
}

function choose(photo) {
  draft().photo = photo.file.id;
  const { yaw, pitch, fov } = anglesOf(photo);
  const size = photoSize(photo, fov);
  const half = Math.max(size.y, (size.x * stage.clientHeight) / stage.clientWidth);
  lookAt({ yaw, pitch, fov: Math.max(fovOf(1.7 * half), 30) });
}

export function addPhoto(file) {
  return attempt("add", async (send) =>
    call("POST", "/api/photos", { file: (await send(file)).id }),
  );
}

/** The photos on the empty sphere, placed as `edit` placed them. */
export function photoLayersOf(edit) {
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== null));
  const others = edit.others.flatMap((other) =>
    photos()
      .filter((photo) => photo.file.id === other.file)
      .map((photo) => photoLayer(photo, other)),
  );
  return [emptyLayer(), ...others, photoLayer(photos()[0], { ...photos()[0].angles, ...given })];
}

function thumbnail(preview, label, action) {
  const image = element("img", { src: address(preview), alt: label, draggable: false });
  const onclick = () => {
    action();
    changed();
  };
  return element("button", { title: label, onclick }, image);
}

function press(buttons, index) {
  [...buttons].forEach((button, at) => (button.ariaPressed = at === index));
}

const addButton = $("#add-photo");
const showWidth = bind("#expand-width", draft, "width");
$("#placing").addEventListener("input", ({ target }) => {
  place(chosenPhoto(), { [target.name]: target.value });
  if (target.name === "yaw") lookAt({ yaw: target.value });
  changed();
});
onClick("#add-photo", () => chooseFile(addPhoto));
onClick("#reset-photo", () => {
  const photo = chosenPhoto();
  draft().placed[photo.file.id] = photo === photos()[0] ? {} : { yaw: anglesOf(photo).yaw };
  choose(photo);
});
onClick("#remove-photo", () =>
  attempt("add", () => call("DELETE", `/api/photos/${chosenPhoto().file.id}`)),
);
onClick("#sketch", () =>
  attempt("sketch", () => call("POST", "/api/sketches", { edit: placing() })),
);
onClick("#expand", () =>
  edit({ ...placing(), seed: chosenSketch()?.edit.seed, width: Number(draft().width) || null }),
);

onDone((job) => {
  if (job.verb === "expand") state.draft.tool = "look";
  if (job.verb !== "add") return;
  // A new photo goes in the middle of the widest gap.
  const yaws = photos()
    .slice(0, -1)
    .map((photo) => anglesOf(photo).yaw)
    .sort((a, b) => a - b);
  const gaps = yaws.map((yaw, index) => [yaw, (yaws[index + 1] ?? yaws[0] + 360) - yaw]);
  const [start, gap] = gaps.reduce((a, b) => (b[1] > a[1] ? b : a));
  place(photos().at(-1), { yaw: -wrap(-start - gap / 2) });
  choose(photos().at(-1));
});

export default {
  isAvailable: () => photos().length > 0,

  render() {
    if (!draft().photo) choose(photos()[0]);
    const [photo, sketch] = [chosenPhoto(), chosenSketch()];
    rebuild($("#photos"), photos(), (all) => [
      ...all.map((one, index) =>
        thumbnail(one.preview, one.file.name, () => choose(photos()[index])),
      ),
      addButton,
    ]);
    press($("#photos").querySelectorAll(":has(> img)"), photos().indexOf(photo));
    showFields($("#placing"), anglesOf(photo));
    $("#placing [name=roll]").hidden = photo !== photos()[0];
    $("#remove-photo").hidden = photo === photos()[0];
    rebuild($("#sketches"), sketches(), (all) =>
      all.map(({ preview, edit }) =>
        thumbnail(preview, `Sketch with seed ${edit.seed}`, () => (draft().sketch = edit.seed)),
      ),
    );
    press($("#sketches").children, sketches().indexOf(sketch));
    $("#sketch").textContent = sketch ? "Draw four more" : "Draw four sketches";
    showWidth();
  },

  scene() {
    const sketch = chosenSketch();
    const shown = photos()
      .toReversed()
      .map((photo) => photoLayer(photo, anglesOf(photo), !sketch && photo === chosenPhoto()));
    return {
      layers: sketch ? [sketchLayer(sketch), ...shown] : [emptyLayer(), ...shown, gridLayer(0.14)],
    };
  },

  // While a sketch is on show, a drag looks round it; the sliders still move the photo.
  cursor: (bearing) => !chosenSketch() && photoAt(bearing) && "move",

  grab(from) {
    const photo = !chosenSketch() && photoAt(from);
    if (!photo) return null;
    draft().photo = photo.file.id;
    const { yaw, pitch } = anglesOf(photo);
    return {
      move: (to) =>
        place(photo, {
          yaw: round(wrap(yaw + to.yaw - from.yaw)),
          pitch: round(clamp(pitch + to.pitch - from.pitch, -90, 90)),
        }),
    };
  },
};
