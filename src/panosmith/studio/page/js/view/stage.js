// Draws the current tool's scene. Photo Sphere Viewer runs the canvas and the render loop, which
// draws only when something has changed.
import { $ } from "../dom.js";
import { changed } from "../store.js";
import { stage, stageSize, useScene, view } from "./camera.js";
import { addDetail } from "./detail.js";
import { Layers, fingerprintOf } from "./layers.js";
import { LENSES } from "./shaders.js";
import { trimTextures } from "./textures.js";

const { AbstractAdapter, Viewer } = SphereKit;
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
    mousemove: false,
    mousewheel: false,
    canvasBackground: "transparent",
    rendererParameters: { alpha: true, antialias: false, depth: false },
  });
  viewer.renderer?.setCustomRenderer((renderer) => ({
    render(_, threeCamera) {
      if (frame) layers.draw(renderer, threeCamera, frame);
      stage.ariaBusy = !settled;
    },
  }));
  viewer.addEventListener("size-updated", changed);
  stage.addEventListener("webglcontextrestored", () => viewer.needsUpdate(), { capture: true });
}

/**
 * Shows a scene: its `layers`, a `frame` while a flat picture is composed, and what `useScene`
 * takes. The last scene stays while pictures load.
 */
export function show(scene) {
  useScene(scene);
  if (!viewer) start();
  if (!viewer.renderer) return; // the viewer says that there is no WebGL
  const lens = view();
  const isPerspective = lens.lens === LENSES.perspective;
  const map = Object.assign($("#map"), { hidden: !isPerspective || Boolean(scene.frame) });
  settled = scene.layers.every(
    ({ uniforms }) => !("picture" in uniforms) || uniforms.picture !== undefined,
  );
  if (settled) {
    const pixels = stageSize().multiplyScalar(devicePixelRatio);
    settled = !addDetail(isPerspective ? scene.layers : [], lens, pixels);
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = map;
    const inset = map.hidden ? null : { left, top, width, height, turn: lens.camera };
    frame = { layers: scene.layers, view: lens, map: inset };
    trimTextures(scene.layers.map(({ uniforms }) => uniforms.picture));
  }
  const fingerprint = `${settled} ${frame && fingerprintOf(frame)}`;
  if (fingerprint === drawn) return; // most changes, such as a job's progress, leave it as it is
  drawn = fingerprint;
  stage.ariaBusy = true;
  viewer.needsUpdate();
}
