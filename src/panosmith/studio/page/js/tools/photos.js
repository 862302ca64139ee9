// The photos on the sphere, and where each lies.
import { call } from "../api.js";
import { round } from "../dom.js";
import { apply, fovOf, inverse, rayOf, rotation, wrap } from "../geometry.js";
import { state, work } from "../store.js";
import { lookAt, stage } from "../view/camera.js";
import { emptyLayer, photoLayer, photoSize } from "../view/scene.js";

const ANGLES = ["fov", "yaw", "pitch", "roll"];
const MOST_PHOTOS = 8;

const draft = () => state.draft.expand;

/** The server keeps a photo that was removed, so that Undo can bring it back. */
export const photos = () =>
  state.project.photos.filter(({ file }, index) => !index || file.id in work().placed);
export const chosenPhoto = () =>
  photos().find((photo) => photo.file.id === draft().photo) ?? photos()[0];
export const anglesOf = (photo) => ({ ...photo.angles, ...work().placed[photo.file.id] });

export function place(photo, angles) {
  work().placed[photo.file.id] = { ...work().placed[photo.file.id], ...angles };
}

function rounded(photo, names) {
  return Object.fromEntries(names.map((name) => [name, round(anglesOf(photo)[name], 2)]));
}

/** The placing, as an edit's options. A first photo that was only turned keeps the library's own. */
export function placing() {
  const [first, ...others] = photos();
  const moved = Object.keys(work().placed[first.file.id] ?? {}).some((name) => name !== "yaw");
  const fully = (photo) => rounded(photo, ["yaw", "pitch", "fov", "roll"]);
  return {
    ...{ fov: null, pitch: null, roll: null },
    ...rounded(first, moved ? ANGLES : ["yaw"]),
    others: others.map((photo) => ({ file: photo.file.id, ...fully(photo) })),
  };
}

/** The inverse of `placing`: by photo, the angles that an edit gave. */
export function placedBy(edit) {
  const given = ANGLES.filter((name) => edit[name] !== null).map((name) => [name, edit[name]]);
  return Object.fromEntries([
    [state.project.photos[0].file.id, Object.fromEntries(given)],
    ...edit.others.map(({ file, ...angles }) => [file, angles]),
  ]);
}

/** The photos on the empty sphere, placed as `edit` placed them. */
export function photoLayersOf(edit) {
  const placed = placedBy(edit);
  const layers = state.project.photos
    .filter(({ file }) => file.id in placed)
    .map((photo) => photoLayer(photo, { ...photo.angles, ...placed[photo.file.id] }));
  return [emptyLayer(), ...layers.toReversed()];
}

export function photoAt(bearing) {
  return [chosenPhoto(), ...photos()].find((photo) => {
    const { x, y, z } = apply(inverse(rotation(anglesOf(photo))), rayOf(bearing));
    const size = photoSize(photo, anglesOf(photo).fov);
    return Math.abs(x) < size.x * z && Math.abs(y) < size.y * z;
  });
}

export function choose(photo) {
  draft().photo = photo.file.id;
  const { yaw, pitch, fov } = anglesOf(photo);
  const size = photoSize(photo, fov);
  const half = Math.max(size.y, (size.x * stage.clientHeight) / stage.clientWidth);
  lookAt({ yaw, pitch, fov: Math.max(fovOf(1.7 * half), 30) });
}

/** Puts a new photo in the middle of the widest gap. */
export function welcome(photo) {
  const yaws = photos()
    .map((other) => anglesOf(other).yaw)
    .sort((a, b) => a - b);
  const gaps = yaws.map((yaw, index) => [yaw, (yaws[index + 1] ?? yaws[0] + 360) - yaw]);
  const [start, gap] = gaps.reduce((a, b) => (b[1] > a[1] ? b : a));
  place(photo, { yaw: -wrap(-start - gap / 2) });
  choose(photo);
}

/** Starts the job that adds an upload. A photo that was removed makes room, if it must. */
export async function addPhoto(file, insist = false) {
  const all = state.project.photos;
  const removed = all.length >= MOST_PHOTOS && all.find((photo) => !photos().includes(photo));
  if (removed) await call("DELETE", `/api/photos/${removed.file.id}`);
  return call("POST", "/api/photos", { file, insist });
}
