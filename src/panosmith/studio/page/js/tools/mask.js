// The painted mask: brush strokes on the sphere, as an equirectangular picture. The same pixels
// are shown in the view and sent to `fill`.
import { angleBetween, bearingOf, clamp, radians, rayOf } from "../geometry.js";

const { DataTexture, LinearFilter, RedFormat, RepeatWrapping } = SphereKit;
const [WIDTH, HEIGHT] = [2048, 1024];
const PIXEL = Math.PI / HEIGHT;
const values = new Uint8ClampedArray(WIDTH * HEIGHT);
const texture = Object.assign(
  new DataTexture(new Uint8Array(values.buffer), WIDTH, HEIGHT, RedFormat),
  {
    wrapS: RepeatWrapping,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  },
);
let drawn = []; // the paths in `values`, each with how many of its points

/** One round dab. It is a cap on the sphere, so it crosses the seam and the poles as it should. */
function dab({ yaw, pitch }, radiusDeg, erases) {
  const [longitude, latitude, radius] = [yaw, pitch, radiusDeg].map(radians);
  const [inner, outer] = [Math.cos(Math.max(radius - PIXEL, 0)), Math.cos(radius + PIXEL)];
  const rowOf = (angle) => clamp(Math.round((Math.PI / 2 - angle) / PIXEL), 0, HEIGHT - 1);
  const middle = (longitude + Math.PI) / PIXEL - 0.5;
  for (
    let row = rowOf(latitude + radius + 2 * PIXEL);
    row <= rowOf(latitude - radius - PIXEL);
    row++
  ) {
    const rowLatitude = Math.PI / 2 - (row + 0.5) * PIXEL;
    const sines = Math.sin(rowLatitude) * Math.sin(latitude);
    const cosines = Math.cos(rowLatitude) * Math.cos(latitude);
    const reach = Math.acos(clamp((outer - sines) / cosines, -1, 1)) / PIXEL;
    for (let column = Math.ceil(middle - reach); column <= middle + reach; column++) {
      const index = row * WIDTH + ((column + WIDTH) % WIDTH);
      if (values[index] === (erases ? 0 : 255)) continue;
      const nearness = sines + cosines * Math.cos((column - middle) * PIXEL);
      const cover = (255 * (nearness - outer)) / (inner - outer);
      values[index] = erases
        ? Math.min(values[index], 255 - cover)
        : Math.max(values[index], cover);
    }
  }
}

/** Dabs along the great circle to a stroke's point from the one before. */
function drawTo({ path, erases }, index) {
  const [from, to] = [path[index - 1] ?? path[index], path[index]];
  const { radius } = to;
  const count = Math.ceil(angleBetween(from, to) / (radius / 5)) || 1;
  for (let step = 1; step <= count; step++) {
    dab(bearingOf(rayOf(from).lerp(rayOf(to), step / count)), radius, erases);
  }
}

/** Brings the mask up to date, drawing only what is new where strokes were only added to. */
export function maskTexture(strokes) {
  if (drawn.some(({ path }, index) => path !== strokes[index]?.path)) {
    values.fill(0);
    drawn = [];
    texture.needsUpdate = true;
  }
  strokes.forEach((stroke, index) => {
    const progress = (drawn[index] ??= { path: stroke.path, points: 0 });
    for (; progress.points < stroke.path.length; progress.points++) {
      drawTo(stroke, progress.points);
      texture.needsUpdate = true;
    }
  });
  return texture;
}

/** The strokes as a black and white PNG file, or null if they leave nothing painted. */
export async function maskFile(strokes, name) {
  maskTexture(strokes);
  if (!values.some((value) => value > 127)) return null;
  const image = new ImageData(WIDTH, HEIGHT);
  const pixels = new Uint32Array(image.data.buffer);
  values.forEach((value, index) => (pixels[index] = value > 127 ? 0xffffffff : 0xff000000));
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  canvas.getContext("2d", { willReadFrequently: true }).putImageData(image, 0, 0);
  return new File([await canvas.convertToBlob({ type: "image/png" })], name);
}
