// The logo on the ground: choosing it, and showing it before it is laid.
import { call } from "../api.js";
import { $, chooseFile, onClick } from "../dom.js";
import { showFields } from "../range-field.js";
import { changed, currentStep, state, work } from "../store.js";
import { lookAt } from "../view/camera.js";
import { attempt } from "../work.js";

const [USUAL_RADIUS, LARGEST_RADIUS] = [20, 70];
const NEAR_THE_NADIR = -75; // the pitch of a circle that is still the tripod's
const DRAWN_PX = 1024; // the longer side of a vector logo, once it is drawn

/** That of the tripod's circle: as it is marked, or else as it was last filled. */
function usualRadius() {
  const { marks, lastMarks } = work();
  const tripod = [...marks, ...lastMarks].find(({ pitch }) => pitch < NEAR_THE_NADIR);
  return Math.min(currentStep().logo?.radius ?? tripod?.radius ?? USUAL_RADIUS, LARGEST_RADIUS);
}

/** The logo that waits to be laid, as `{ photo, radius, yaw }`, or undefined. */
export function waitingLogo() {
  const { logo } = work();
  const photo = state.project.logos.find(({ file }) => file.id === logo?.file);
  return photo && { photo, radius: logo.radius ?? usualRadius(), yaw: logo.yaw };
}

/** The server reads only pixels, so the browser draws an SVG. */
async function asPixels(file) {
  if (!/\.svg$/i.test(file.name)) return file;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  await image.decode().catch(() => Promise.reject(new Error(`${file.name} cannot be drawn.`)));
  const sides = [image.naturalWidth || 1, image.naturalHeight || 1];
  const [width, height] = sides.map((side) => Math.ceil((DRAWN_PX * side) / Math.max(...sides)));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return new File([await canvas.convertToBlob()], file.name.replace(/svg$/i, "png"));
}

async function choose(chosen) {
  const logo = await attempt("fill", async (send) =>
    call("POST", "/api/logos", { file: (await send(await asPixels(chosen))).id }),
  );
  if (!logo) return;
  work().logo = { file: logo.file.id, radius: null, yaw: 0 };
  lookAt({ yaw: 0, pitch: -90, fov: Math.max(state.draft.camera.fov, 75) }); // where it is upright
}

onClick("#logo", () => {
  if (waitingLogo()) work().logo = null;
  else chooseFile(choose);
});
$("#logo-placing").addEventListener("input", ({ target }) => {
  work().logo[target.name] = target.value;
  changed();
});

export function renderLogo() {
  const logo = waitingLogo();
  $("#logo").textContent = logo ? `Remove ${logo.photo.file.name}` : "Choose a picture";
  $("#logo-placing").hidden = !logo;
  if (logo) showFields($("#logo-placing"), logo);
}
