// The library's geometry, for live previews. The conventions are those of panosmith.sphere:
// x right, y up, z forward; degrees; a transform takes a ray of the result to the source's.
const { MathUtils, Matrix4, Vector3, Vector4 } = SphereKit;
export const { clamp, degToRad: radians, radToDeg: degrees } = MathUtils;

export const wrap = (angle) => MathUtils.euclideanModulo(angle + 180, 360) - 180;
export const compass = (angle) => MathUtils.euclideanModulo(angle, 360);
export const halfWidth = (fov) => Math.tan(radians(fov / 2));
export const fovOf = (half) => 2 * degrees(Math.atan(half));
export const product = (...matrices) => matrices.reduce((a, b) => a.multiply(b), new Matrix4());
export const inverse = (matrix) => matrix.clone().invert();

export function rotation({ yaw = 0, pitch = 0, roll = 0 } = {}) {
  return product(
    new Matrix4().makeRotationY(radians(yaw)),
    new Matrix4().makeRotationX(radians(-pitch)),
    new Matrix4().makeRotationZ(radians(-roll)),
  );
}

/** The inverse of `rotation`. */
export function anglesOf(turn) {
  const [right, up, forward] = [0, 1, 2].map((i) => new Vector3().setFromMatrixColumn(turn, i));
  if (Math.hypot(forward.x, forward.z) < 1e-6) {
    return {
      yaw: degrees(Math.atan2(-right.z, right.x)),
      pitch: 90 * Math.sign(forward.y),
      roll: 0,
    };
  }
  return { ...bearingOf(forward), roll: degrees(Math.atan2(-right.y, up.y)) };
}

/** The Möbius map that magnifies the centre: a Lorentz boost along z. */
export function magnification(factor) {
  const [cosh, sinh] = [(factor + 1 / factor) / 2, (factor - 1 / factor) / 2];
  return new Matrix4().set(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, cosh, sinh, 0, 0, sinh, cosh);
}

/** The rotation that removes the tilt in a panorama's pose tags. */
export const levelling = (pose) =>
  inverse(rotation({ pitch: pose.pitch ?? 0, roll: pose.roll ?? 0 }));

/** What `panosmith.zoom` does: level by the pose tags, turn, and magnify. */
export function zoomTransform({ pose }, { yaw, pitch, factor }) {
  return product(levelling(pose), rotation({ yaw, pitch }), magnification(factor));
}

export function apply(transform, ray) {
  const { x, y, z } = new Vector4(...ray.clone().normalize(), 1).applyMatrix4(transform);
  return new Vector3(x, y, z).normalize();
}

export const rayOf = (bearing) => apply(rotation(bearing), new Vector3(0, 0, 1));

export function bearingOf({ x, y, z }) {
  return { yaw: degrees(Math.atan2(x, z)), pitch: degrees(Math.atan2(y, Math.hypot(x, z))) };
}

/** Between a bearing in the pixels, as the page shows them, and that after the pose tags' tilt. */
export const inPixels = (pose, bearing) => bearingOf(apply(levelling(pose), rayOf(bearing)));
export const asViewersShow = (pose, bearing) =>
  bearingOf(apply(inverse(levelling(pose)), rayOf(bearing)));

export const angleBetween = (a, b) => degrees(rayOf(a).angleTo(rayOf(b)));
