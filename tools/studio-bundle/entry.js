// What the studio uses of Photo Sphere Viewer and three.js. It becomes the global `SphereKit`.
import "@photo-sphere-viewer/core/index.css";

export { AbstractAdapter, EquirectangularAdapter, Viewer } from "@photo-sphere-viewer/core";
export {
  Color,
  DataTexture,
  Group,
  LinearFilter,
  MathUtils,
  Matrix4,
  Mesh,
  PlaneGeometry,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
  Texture,
  Vector2,
  Vector3,
  Vector4,
} from "three";
