// The view from inside the sphere. Photo Sphere Viewer moves the camera and runs the render loop,
// which draws only when something has changed; what it draws is the current tool's scene.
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
import { addDetail } from "./detail.js";
import { Layers, fingerprintOf } from "./layers.js";
import { LENSES } from "./shaders.js";
import { trimTextures } from "./textures.js";

const { AbstractAdapter, Matrix4, Vector2, Vector3, Viewer } = SphereKit;
const [NARROWEST, WIDEST] = [4, 110]; // vertical fields of view
export const stage = $("#stage");
const layers = new Layers();
let viewer;
let frame = null; // what is drawn
let drawn = ""; // its fingerprint
let settled = false; // whether every picture in it has loaded

class LayersAdapter extends AbstractAdapter {
  static id = "layers";
  loadTexture = async (panorama) => ({ panorama });
  createMesh = () => layers;
  setTexture() {}
  disposeTexture() {}
  disposeMesh() {}
}

function start() {
  viewer = new Viewer({
    container: stage,
    adapter: LayersAdapter,
    panorama: "layers",
    navbar: false,
    keyboard: false,
    minFov: NARROWEST,
    maxFov: WIDEST,
    mousewheel: false,
    moveInertia: matchMedia("(prefers-reduced-motion)").matches ? 0 : 0.4,
    canvasBackground: "transparent",
    rendererParameters: { alpha: true, antialias: false, depth: false },
  });
  viewer.renderer?.setCustomRenderer((renderer) => ({
    render(_, threeCamera) {
      if (frame) layers.draw(renderer, threeCamera, frame);
      stage.ariaBusy = !settled;
    },
  }));
  viewer.addEventListener("position-updated", ({ position }) =>
    follow({ yaw: wrap(degrees(position.yaw)), pitch: degrees(position.pitch) }),
  );
  viewer.addEventListener("zoom-updated", () => follow({ fov: viewer.state.vFov }));
  viewer.addEventListener("size-updated", changed);
  stage.addEventListener("webglcontextrestored", () => viewer.needsUpdate(), { capture: true });
}

let steering = false; // whether the viewer is being told where to look, rather than telling

function follow(camera) {
  if (steering) return;
  Object.assign(state.draft.camera, camera);
  changed();
}

function steer({ yaw, pitch, fov }) {
  steering = true;
  viewer.rotate({ yaw: radians(yaw), pitch: radians(pitch) });
  viewer.zoom((100 * (WIDEST - fov)) / (WIDEST - NARROWEST));
  steering = false;
}

/** Turns the camera; any of `yaw`, `pitch` and the vertical `fov` may be left as it is. */
export function lookAt(camera) {
  const { yaw, pitch, fov } = { ...state.draft.camera, ...camera };
  state.draft.camera = {
    yaw: wrap(yaw),
    pitch: clamp(pitch, -90, 90),
    fov: clamp(fov, NARROWEST, WIDEST),
  };
  viewer?.stopAll();
  changed();
}

export const lookCloser = (factor) =>
  lookAt({ fov: fovOf(halfWidth(state.draft.camera.fov) / factor) });

/** Half the viewport of the perspective view, in its picture plane. */
export function viewPlane() {
  const aspect = stage.clientWidth / stage.clientHeight || 1;
  return new Vector2(aspect, 1).multiplyScalar(halfWidth(state.draft.camera.fov));
}

function viewOf({ planetFov, centred, frame }) {
  const { camera, flat } = state.draft;
  const size = new Vector2(stage.clientWidth, stage.clientHeight);
  if (planetFov) {
    const plane = size.multiplyScalar((2 * halfWidth(planetFov / 2)) / Math.min(...size));
    return { lens: LENSES.planet, plane, camera: rotation({ yaw: camera.yaw, pitch: -90 }) };
  }
  if (flat && !frame) {
    const plane = size.multiplyScalar(Math.max(Math.PI / size.x, Math.PI / 2 / size.y));
    return { lens: LENSES.flat, plane, camera: new Matrix4() };
  }
  return { lens: LENSES.perspective, plane: viewPlane(), camera: rotation(centred ? {} : camera) };
}

/**
 * Shows a scene: its `layers`; `centred` if their transforms already bring the camera's direction
 * to the centre; `frame` while a flat picture is composed; and `planetFov` if that is a little
 * planet. The last scene stays while pictures load.
 */
export function show(scene) {
  if (!viewer) start();
  if (!viewer.renderer) return; // the viewer says that there is no WebGL
  steer(state.draft.camera);
  const view = viewOf(scene);
  const isPerspective = view.lens === LENSES.perspective;
  const turns = view.lens !== LENSES.flat || Boolean(scene.centred);
  if (viewer.config.mousemove !== turns) viewer.setOption("mousemove", turns);
  const map = Object.assign($("#map"), { hidden: !isPerspective || Boolean(scene.frame) });
  settled = scene.layers.every(
    ({ uniforms }) => !("picture" in uniforms) || uniforms.picture !== undefined,
  );
  if (settled) {
    const pixels = new Vector2(stage.clientWidth, stage.clientHeight).multiplyScalar(
      devicePixelRatio,
    );
    settled = !addDetail(isPerspective ? scene.layers : [], view, pixels);
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = map;
    const inset = map.hidden ? null : { left, top, width, height, turn: view.camera };
    frame = { layers: scene.layers, view, map: inset };
    trimTextures(scene.layers.map(({ uniforms }) => uniforms.picture));
  }
  const fingerprint = `${settled} ${frame && fingerprintOf(frame)}`;
  if (fingerprint === drawn) return; // most changes, such as a job's progress, leave it as it is
  drawn = fingerprint;
  stage.ariaBusy = true;
  viewer.needsUpdate();
}

/** From -1 to 1 across an element, rightwards and upwards. */
function pointIn(element, event) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return new Vector2(
    (2 * (event.clientX - left)) / width - 1,
    1 - (2 * (event.clientY - top)) / height,
  );
}

/** The yaw and pitch under the pointer, or null beside the flat picture. */
export function bearingAt(event) {
  const { lens, plane, camera } = viewOf({});
  const { x, y } = pointIn(stage, event).multiply(plane);
  if (lens !== LENSES.flat) return bearingOf(apply(camera, new Vector3(x, y, 1)));
  return Math.abs(y) <= Math.PI / 2 ? { yaw: wrap(degrees(x)), pitch: degrees(y) } : null;
}

/** The yaw and pitch under the pointer on the small map. */
export function bearingOnMap(event) {
  const { x, y } = pointIn($("#map"), event);
  return { yaw: 180 * x, pitch: 90 * clamp(y, -1, 1) };
}
