// The layers that tools compose their scenes from.
import { halfWidth, rayOf, radians, rotation } from "../geometry.js";
import { MOST_CIRCLES, gridShader, marksShader, panoramaShader, photoShader } from "./shaders.js";
import { textureAt } from "./textures.js";

const { Matrix4, Vector2, Vector4 } = SphereKit;
const noDetail = () => ({ detail: null, detailTurn: new Matrix4(), detailSize: new Vector2() });

function sphere(picture, extent, transform) {
  const uniforms = { picture, extent: new Vector4(...extent), transform, ...noDetail() };
  return { shader: panoramaShader, uniforms };
}

export const emptyLayer = () => sphere(null, [0, 0, 0, 1], new Matrix4());

export const sketchLayer = (sketch) =>
  sphere(textureAt(sketch.preview, { wraps: true }), [0, 0, 1, 1], new Matrix4());

export function stepLayer(step, transform = new Matrix4()) {
  const { preview, extent } = step.panorama;
  return { ...sphere(textureAt(preview, { wraps: extent[2] === 1 }), extent, transform), step };
}

export function photoSize(photo, fov) {
  return new Vector2(1, photo.height / photo.width).multiplyScalar(halfWidth(fov));
}

export function photoLayer(photo, angles, outlined = false) {
  const uniforms = {
    picture: textureAt(photo.preview),
    turn: rotation(angles),
    halfSize: photoSize(photo, angles.fov),
    outline: Number(outlined),
  };
  return { shader: photoShader, uniforms };
}

export const gridLayer = (strength) => ({
  shader: gridShader,
  uniforms: { strength },
  onMap: false,
});

/** Circles and the brush are `{ yaw, pitch, radius }`; `chosen` is an index into the circles. */
export function marksLayer({ mask, circles, chosen, brush }) {
  const pack = (circle) =>
    circle ? new Vector4(...rayOf(circle), radians(circle.radius)) : new Vector4(0, 0, 1, 0);
  const uniforms = {
    mask,
    circles: Array.from({ length: MOST_CIRCLES }, (_, index) => pack(circles[index])),
    circleCount: circles.length,
    chosen,
    brush: pack(brush),
  };
  return { shader: marksShader, uniforms };
}
