// Draws a scene: a list of layers, each a shader and its values, through a lens.
import { LENSES, footprintShader, vertexShader } from "./shaders.js";

const { Group, Matrix4, Mesh, PlaneGeometry, ShaderMaterial, Vector2 } = SphereKit;
const rectangle = new PlaneGeometry(2, 2);
const IDENTITY = new Matrix4();
const WHOLE_WIDTH = new Vector2(-1, 1);
const WHOLE_SPHERE = {
  lens: LENSES.flat,
  plane: new Vector2(Math.PI, Math.PI / 2),
  centre: new Vector2(),
  camera: IDENTITY,
};

/** Text that differs whenever two frames would look different. */
export function fingerprintOf({ layers, view, map }) {
  const plain = (value) => (value?.isTexture ? [value.id, value.version] : value);
  return JSON.stringify([
    layers.map(({ uniforms }) => Object.values(uniforms).map(plain)),
    view,
    map,
  ]);
}

export class Layers extends Group {
  #pool = new Map(); // meshes by shader

  /**
   * `layers` are `{ shader, uniforms }`, bottom first; those with `onMap: false` stay off the map.
   * `view` holds the lens's uniforms, and `map` is the small map's rectangle, or null.
   */
  draw(renderer, threeCamera, { layers, view, map }) {
    const size = renderer.getSize(new Vector2());
    const pass = (shown, shared, ...viewport) => {
      this.#arrange(shown, { ...shared, pixelRatio: renderer.getPixelRatio() });
      renderer.setViewport(...viewport);
      renderer.render(this, threeCamera);
    };
    renderer.autoClear = false;
    renderer.clear();
    pass(layers, view, 0, 0, size.x, size.y);
    if (!map) return;
    const footprint = {
      shader: footprintShader,
      uniforms: { turn: map.turn, halfSize: view.plane },
    };
    const shown = [...layers.filter((layer) => layer.onMap !== false), footprint];
    const whole = { ...WHOLE_SPHERE, columns: WHOLE_WIDTH };
    pass(shown, whole, map.left, size.y - map.top - map.height, map.width, map.height);
  }

  #arrange(layers, shared) {
    const used = new Map();
    for (const mesh of this.children) mesh.visible = false;
    layers.forEach(({ shader, uniforms }, order) => {
      const index = used.get(shader) ?? 0;
      used.set(shader, index + 1);
      const mesh = Object.assign(this.#mesh(shader, index), { visible: true, renderOrder: order });
      const values = { transform: IDENTITY, columns: WHOLE_WIDTH, ...uniforms, ...shared };
      for (const [name, value] of Object.entries(values)) mesh.material.uniforms[name] = { value };
    });
  }

  #mesh(fragmentShader, index) {
    if (!this.#pool.has(fragmentShader)) this.#pool.set(fragmentShader, []);
    const meshes = this.#pool.get(fragmentShader);
    if (!meshes[index]) {
      const material = new ShaderMaterial({
        vertexShader,
        fragmentShader,
        transparent: true,
        premultipliedAlpha: true,
        depthTest: false,
      });
      meshes[index] = Object.assign(new Mesh(rectangle, material), { frustumCulled: false });
      this.add(meshes[index]);
    }
    return meshes[index];
  }
}
