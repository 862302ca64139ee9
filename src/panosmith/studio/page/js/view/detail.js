// A texture holds at most 4096 pixels across. So when the view rests on a larger panorama, the
// server renders that view from the full pixels, and it is laid over the preview.
import { address } from "../api.js";
import { anglesOf, apply, fovOf, inverse, product } from "../geometry.js";
import { changed, state } from "../store.js";
import { loadTexture } from "./textures.js";

const { Matrix4, Vector2, Vector3 } = SphereKit;
const REST_MS = 200;
const LONGEST_SIDE = 4096;
const details = new Map(); // by preview

/** A camera in the source picture that covers the viewport, or null if that is too wide. */
function coveringCamera(transform, plane) {
  const source = (x, y) => apply(transform, new Vector3(x * plane.x, y * plane.y, 1));
  const forward = source(0, 0);
  const right = source(0, 0.01).cross(forward).normalize();
  const turn = new Matrix4().makeBasis(right, forward.clone().cross(right), forward);
  const rim = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => apply(inverse(turn), source(x, y))));
  if (rim.some((ray) => ray.z < 0.2)) return null;
  const reach = (ray) => Math.max(Math.abs(ray.x) / plane.x, Math.abs(ray.y) / plane.y) / ray.z;
  return { turn, half: plane.x * Math.max(...rim.map(reach)) };
}

function wanted({ step, uniforms }, view, viewport) {
  const preview = uniforms.picture?.image;
  const camera =
    preview?.width < step.panorama.width &&
    coveringCamera(product(uniforms.transform, view.camera), view.plane);
  if (!camera) return null;
  const previewPerRadian = preview.width / step.panorama.extent[2] / (2 * Math.PI);
  if (viewport.x / (2 * camera.half) < 0.7 * previewPerRadian) return null;
  const { x: width, y: height } = viewport
    .clone()
    .multiplyScalar(Math.min(1, LONGEST_SIDE / Math.max(...viewport)))
    .round();
  const query = {
    ...anglesOf(camera.turn),
    fov: fovOf(camera.half),
    width,
    height,
    eye: state.draft.eye,
  };
  const detailSize = new Vector2(1, height / width).multiplyScalar(camera.half);
  return { url: address(`/api/steps/${step.id}/view`, query), detailTurn: camera.turn, detailSize };
}

function request(entry, { url, ...placement }) {
  entry.controller = new AbortController();
  entry.timer = setTimeout(async () => {
    const options = { mipmaps: false, signal: entry.controller.signal };
    const detail = await loadTexture(url, options).catch(() => null); // the preview still shows
    if (entry.url !== url || details.get(entry.id) !== entry) return detail?.dispose();
    entry.uniforms?.detail.dispose();
    Object.assign(entry, { uniforms: detail && { detail, ...placement }, waiting: false });
    changed();
  }, REST_MS);
}

function stop(entry) {
  clearTimeout(entry.timer);
  entry.controller?.abort();
}

/** Gives layers of steps the detail that has come, and asks for more. Says whether any is due. */
export function addDetail(layers, view, viewport) {
  const wishes = layers
    .filter((layer) => layer.step)
    .map((layer) => [layer, wanted(layer, view, viewport)])
    .filter(([, wish]) => wish);
  for (const [id, entry] of details) {
    if (wishes.some(([layer]) => layer.preview === id)) continue;
    stop(entry);
    entry.uniforms?.detail.dispose();
    details.delete(id);
  }
  for (const [{ preview, uniforms }, wish] of wishes) {
    const entry = details.get(preview) ?? { id: preview };
    details.set(preview, entry);
    if (entry.url !== wish.url) {
      stop(entry);
      request(Object.assign(entry, { url: wish.url, waiting: true }), wish);
    }
    Object.assign(uniforms, entry.uniforms);
  }
  return [...details.values()].some((entry) => entry.waiting);
}
