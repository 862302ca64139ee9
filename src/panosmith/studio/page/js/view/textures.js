// Pictures on the graphics card. Only the few used last are kept.
import { address } from "../api.js";
import { changed } from "../store.js";
import { complain } from "../work.js";

const { LinearFilter, RepeatWrapping, Texture } = SphereKit;
const MOST_KEPT = 12; // beyond those on show
const MOST_BYTES = 2 * 4096 * 2048 * 4;
const kept = new Map(); // by path, the least recently used first

export async function loadTexture(url, { mipmaps = true, signal } = {}) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error((await response.json()).detail);
  const bitmap = await createImageBitmap(await response.blob(), { premultiplyAlpha: "none" });
  const texture = Object.assign(new Texture(bitmap), { flipY: false, generateMipmaps: mipmaps });
  if (!mipmaps) texture.minFilter = LinearFilter;
  texture.addEventListener("dispose", () => bitmap.close());
  texture.needsUpdate = true;
  return texture;
}

/** The texture of a preview: undefined while it loads, and null if it cannot. */
export function textureAt(path, { wraps = false } = {}) {
  const entry = kept.get(path) ?? load(path, wraps);
  kept.delete(path);
  kept.set(path, entry);
  return entry.texture;
}

function load(path, wraps) {
  const entry = { texture: undefined };
  loadTexture(address(path))
    .then((texture) => (entry.texture = Object.assign(texture, wraps && { wrapS: RepeatWrapping })))
    .catch((error) => {
      entry.texture = null;
      complain("page", `A picture could not be shown. ${error.message}`);
    })
    .finally(changed);
  return entry;
}

/** Frees the oldest textures, other than those `inUse`. */
export function trimTextures(inUse) {
  let [count, bytes] = [0, 0];
  for (const [path, { texture }] of [...kept].reverse()) {
    if (!texture || inUse.includes(texture)) continue;
    bytes += 4 * texture.image.width * texture.image.height;
    if (++count <= MOST_KEPT && bytes <= MOST_BYTES) continue;
    texture.dispose();
    kept.delete(path);
  }
}
