// How a step moved the picture, so that whatever was aimed at a thing stays on it.
import { round } from "../dom.js";
import {
  bearingOf,
  degrees,
  inverse,
  levelling,
  radians,
  rayOf,
  rotation,
  zoomTransform,
} from "../geometry.js";

const { Vector4 } = SphereKit;

/**
 * Returns a function that takes a bearing of `source`, with or without a `radius`, to `step`; or
 * null if nothing moved. A Möbius map takes circles to circles.
 */
export function carrier({ edit, levelled }, source) {
  const toSource = {
    rotate: () => rotation(edit),
    level: () => levelling(levelled),
    zoom: () => zoomTransform(source.panorama, edit),
  }[edit.verb]?.();
  if (!toSource) return null;
  const onward = inverse(toSource);
  return (place) => {
    const cone = new Vector4(...rayOf(place), Math.cos(radians(place.radius ?? 0)));
    const { x, y, z, w } = cone.applyMatrix4(onward);
    const { yaw, pitch } = bearingOf({ x, y, z });
    const size = place.radius && { radius: round(degrees(Math.acos(w / Math.hypot(x, y, z))), 2) };
    return { ...place, yaw: round(yaw, 2), pitch: round(pitch, 2), ...size };
  };
}
