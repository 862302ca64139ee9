// The layers that tools compose their scenes from.
import { fovOf, halfWidth, radians, rayOf, rotation } from "../geometry.js";
import { state } from "../store.js";
import { placedSweep } from "../tools/sweep.js";
import {
  MOST_CIRCLES,
  gridShader,
  marksShader,
  panoramaShader,
  photoShader,
  sunShader,
} from "./shaders.js";
import { textureAt } from "./textures.js";

const { Matrix4, Vector2, Vector4 } = SphereKit;
const noDetail = () => ({ detail: null, detailTurn: new Matrix4(), detailSize: new Vector2() });

function sphere(picture, extent, transform) {
  const uniforms = { picture, extent: new Vector4(...extent), transform, ...noDetail() };
  return { shader: panoramaShader, uniforms };
}

export const emptyLayer = () => sphere(null, [0, 0, 0, 1], new Matrix4());

export const sketchLayer = (sketch, transform) =>
  sphere(textureAt(sketch.preview, { wraps: true }), [0, 0, 1, 1], transform);

export function panoramaLayer({ extent, ...previews }, transform = new Matrix4()) {
  const preview = (state.draft.eye === "right" && previews.right_preview) || previews.preview;
  return { ...sphere(textureAt(preview, { wraps: extent[2] === 1 }), extent, transform), preview };
}

/** A layer that names its `step` is given that step's full pixels when the view rests. */
export function stepLayer(step, transform) {
  const sweep = placedSweep(step);
  return sweep ? panoramaLayer(sweep) : { ...panoramaLayer(step.panorama, transform), step };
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

/** Flat on the ground, with its longer side across the radius. */
export function logoLayer({ photo, radius, yaw }) {
  const fov = fovOf(halfWidth(2 * radius) * Math.min(1, photo.width / photo.height));
  return photoLayer(photo, { fov, yaw, pitch: -90 });
}

const pack = (circle) =>
  circle ? new Vector4(...rayOf(circle), radians(circle.radius)) : new Vector4(0, 0, 1, 0);

export const sunLayer = (circle) => ({ shader: sunShader, uniforms: { sun: pack(circle) } });

export const gridLayer = (strength) => ({
  shader: gridShader,
  uniforms: { strength },
  onMap: false,
});

/** Circles and the brush are `{ yaw, pitch, radius }`; `chosen` is an index into the circles. */
export function marksLayer({ mask, circles, chosen, brush }) {
  const uniforms = {
    mask,
    circles: Array.from({ length: MOST_CIRCLES }, (_, index) => pack(circles[index])),
    circleCount: circles.length,
    chosen,
    brush: pack(brush),
  };
  return { shader: marksShader, uniforms };
}
