// What the stage looks at: from inside the sphere, as a flat picture, or as a little planet.
// Turning and looking closer change only the one that is on show.
import { $ } from "../dom.js";
import {
  apply,
  bearingOf,
  clamp,
  degrees,
  fovOf,
  halfWidth,
  radians,
  rotation,
  wrap,
} from "../geometry.js";
import { changed, state } from "../store.js";
import { LENSES } from "./shaders.js";

const { Matrix4, Vector2, Vector3 } = SphereKit;
const [NARROWEST, WIDEST] = [4, 110]; // vertical fields of view
const CLOSEST_FLAT = 16; // times the size at which all of it fits
const MIDDLE = new Vector2();

export const stage = $("#stage");
export const stageSize = () => new Vector2(stage.clientWidth, stage.clientHeight);
let scene = {};

/**
 * A scene may have `neverFlat`; a `planet`, as `{ fov, setFov }`; or the factor of a `zoom`, whose
 * layers already bring the camera's direction to the centre.
 */
export function useScene(next) {
  scene = next;
}

export const isFlat = () => state.draft.flat && !scene.neverFlat;

/** Half the viewport of the perspective view, in its picture plane. */
export function viewPlane() {
  const aspect = stage.clientWidth / stage.clientHeight || 1;
  return new Vector2(aspect, 1).multiplyScalar(halfWidth(state.draft.camera.fov));
}

export const viewWidth = () => fovOf(viewPlane().x);

/** The lens's uniforms. */
export function view() {
  const { camera, flatView } = state.draft;
  const size = stageSize();
  if (scene.planet) {
    const plane = size.multiplyScalar((2 * halfWidth(scene.planet.fov / 2)) / Math.min(...size));
    const down = rotation({ yaw: camera.yaw, pitch: -90 });
    return { lens: LENSES.planet, plane, centre: MIDDLE, camera: down };
  }
  if (isFlat()) {
    const fit = Math.max(Math.PI / size.x, Math.PI / 2 / size.y);
    const plane = size.multiplyScalar(fit / flatView.scale);
    const centre = scene.zoom
      ? MIDDLE
      : new Vector2(radians(flatView.yaw), radians(flatView.pitch));
    return { lens: LENSES.flat, plane, centre, camera: new Matrix4() };
  }
  const turn = rotation(scene.zoom ? {} : camera);
  return { lens: LENSES.perspective, plane: viewPlane(), centre: MIDDLE, camera: turn };
}

/** Turns the camera; any of `yaw`, `pitch` and the vertical `fov` may be left as it is. */
export function lookAt(camera) {
  const { yaw, pitch, fov } = { ...state.draft.camera, ...camera };
  state.draft.camera = {
    yaw: wrap(yaw),
    pitch: clamp(pitch, -90, 90),
    fov: clamp(fov, NARROWEST, WIDEST),
  };
  changed();
}

export function lookAhead() {
  if (isFlat() && !scene.zoom) showFlat(0, 0, 1);
  else lookAt(scene.planet ? { yaw: 0 } : { yaw: 0, pitch: 0 });
}

function showFlat(yaw, pitch, scale) {
  state.draft.flatView = { yaw: clamp(yaw, -180, 180), pitch: clamp(pitch, -90, 90), scale };
  changed();
}

// Points are from -1 to 1 across the stage, rightwards and upwards.

/** In the flat picture, the point `about` stays where it is. */
export function lookCloser(factor, about = MIDDLE) {
  const { camera, flatView } = state.draft;
  if (scene.planet) {
    scene.planet.setFov(2 * fovOf(halfWidth(scene.planet.fov / 2) / factor));
    changed();
  } else if (isFlat()) {
    const scale = clamp(flatView.scale * factor, 1, CLOSEST_FLAT);
    const { x, y } = view()
      .plane.multiply(about)
      .multiplyScalar(1 - flatView.scale / scale);
    if (scale === 1) showFlat(0, 0, 1);
    else showFlat(flatView.yaw + degrees(x), flatView.pitch + degrees(y), scale);
  } else lookAt({ fov: fovOf(halfWidth(camera.fov) / factor) });
}

/** Moves the view so that what lay at one point comes to lie at another. */
export function pan(from, to) {
  const { camera, flatView } = state.draft;
  if (scene.planet)
    return lookAt({ yaw: camera.yaw + 90 * (from.x - to.x) * (from.y < 0 ? -1 : 1) });
  const { plane } = view();
  const seen = (length) => (isFlat() ? clamp(length, -Math.PI, Math.PI) : Math.atan(length));
  const angle = (length) => degrees(2 * Math.atan(Math.tan(seen(length) / 2) / (scene.zoom ?? 1)));
  const [right, up] = ["x", "y"].map(
    (axis) => angle(from[axis] * plane[axis]) - angle(to[axis] * plane[axis]),
  );
  if (isFlat() && !scene.zoom) showFlat(flatView.yaw + right, flatView.pitch + up, flatView.scale);
  else lookAt({ yaw: camera.yaw + right, pitch: camera.pitch + up });
}

/** Turns by shares of the view's height, as the arrow keys do. */
export function nudge(right, up) {
  const { camera, flatView } = state.draft;
  if (scene.planet) return lookAt({ yaw: camera.yaw + 75 * right });
  if (isFlat() && !scene.zoom) {
    const { yaw, pitch, scale } = flatView;
    return showFlat(yaw + (180 * right) / scale, pitch + (180 * up) / scale, scale);
  }
  const span = camera.fov / (scene.zoom ?? 1);
  lookAt({ yaw: camera.yaw + span * right, pitch: camera.pitch + span * up });
}

export function pointIn(element, event) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return new Vector2(
    (2 * (event.clientX - left)) / width - 1,
    1 - (2 * (event.clientY - top)) / height,
  );
}

/** The yaw and pitch at a point, by default the crosshair's; null beside the flat picture. */
export function bearingAt(point = MIDDLE) {
  const { lens, plane, centre, camera } = view();
  const { x, y } = plane.multiply(point).add(centre);
  if (lens !== LENSES.flat) return bearingOf(apply(camera, new Vector3(x, y, 1)));
  return Math.abs(y) <= Math.PI / 2 ? { yaw: wrap(degrees(x)), pitch: degrees(y) } : null;
}

/** About how many degrees a length in CSS pixels spans. */
export const degreesIn = (pixels) => degrees((2 * pixels * view().plane.y) / stage.clientHeight);
