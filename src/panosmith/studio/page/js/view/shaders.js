// Every layer is one rectangle over the viewport, whose pixels work out their own rays. So there
// is no mesh to pinch at the poles, and a Möbius map is one matrix product, as in the library.
export const LENSES = { perspective: 0, flat: 1, planet: 2 };
export const MOST_CIRCLES = 32;

export const vertexShader = /* glsl */ `
  varying vec2 screen;
  void main() {
    screen = position.xy;
    gl_Position = vec4(screen, 0.0, 1.0);
  }`;

const common = /* glsl */ `
  const float PI = 3.14159265359;
  const vec3 ACCENT = vec3(0.96, 0.71, 0.27);
  varying vec2 screen;
  uniform int lens;
  uniform vec2 plane;     // half the viewport, in the lens's plane
  uniform vec2 centre;    // of the viewport, in that plane
  uniform mat4 camera;
  uniform float pixelRatio;
  uniform vec2 columns;   // the part of the viewport that this layer covers
  uniform mat4 transform;

  vec3 cameraRay() {
    vec2 at = screen * plane + centre;
    if (lens == ${LENSES.flat}) return vec3(cos(at.y) * sin(at.x), sin(at.y), cos(at.y) * cos(at.x));
    return normalize(vec3(at, lens == ${LENSES.planet} ? 1.0 - dot(at, at) / 4.0 : 1.0));
  }
  vec3 worldRay() { return mat3(camera) * cameraRay(); }
  vec3 sourceRay() { return normalize((transform * vec4(worldRay(), 1.0)).xyz); }

  bool isHidden() {
    bool offFlat = lens == ${LENSES.flat} && any(greaterThan(abs(screen * plane + centre), vec2(PI, PI / 2.0)));
    return offFlat || screen.x < columns.x || screen.x > columns.y;
  }
  // From 0 to 1, rightwards and downwards.
  vec2 equirect(vec3 ray) {
    return vec2(0.5 + atan(ray.x, ray.z) / (2.0 * PI), 0.5 - atan(ray.y, length(ray.xz)) / PI);
  }
  // From -1 to 1 across a flat picture, rightwards and upwards; far outside for what is behind.
  vec2 onPicture(vec3 ray, mat4 turn, vec2 halfSize) {
    vec3 local = ray * mat3(turn);
    return local.z > 0.001 ? local.xy / local.z / halfSize : vec2(1000.0);
  }
  float edgeDistance(vec2 at) { return 1.0 - max(abs(at.x), abs(at.y)); }
  // How much of this pixel a line at distance 0 covers.
  float line(float distance, float perPixel, float widthPx) {
    return clamp(widthPx * pixelRatio / 2.0 + 0.5 - abs(distance) / (perPixel + 1e-9), 0.0, 1.0);
  }
  float slope(float value) { return length(vec2(dFdx(value), dFdy(value))); }
  // How far a ray lies outside a circle, which is a direction and a radius.
  float past(vec3 ray, vec4 circle) {
    return atan(length(cross(ray, circle.xyz)), dot(ray, circle.xyz)) - circle.w;
  }
  vec4 over(vec4 below, vec3 colour, float alpha) { return mix(below, vec4(colour, 1.0), alpha); }
`;

export const panoramaShader = /* glsl */ `${common}
  uniform sampler2D picture;
  uniform vec4 extent;    // left, top, width and height, as shares of the whole sphere
  uniform sampler2D detail;  // a flat view of the full pixels
  uniform mat4 detailTurn;
  uniform vec2 detailSize;

  void main() {
    vec3 ray = sourceRay();
    float footprint = max(length(dFdx(ray)), length(dFdy(ray)));
    if (isHidden()) discard;
    vec2 at = equirect(ray) - extent.xy;
    at = vec2(fract(at.x), at.y) / extent.zw;
    vec4 colour = vec4(0.0);
    if (extent.z > 0.0 && at.x <= 1.0 && abs(at.y - 0.5) <= 0.5001) {
      float texelsPerRadian = float(textureSize(picture, 0).y) / extent.w / PI;
      colour = textureLod(picture, at, log2(footprint * texelsPerRadian) - 0.3);
      vec2 close = detailSize.x > 0.0 ? onPicture(ray, detailTurn, detailSize) : vec2(2.0);
      if (edgeDistance(close) > 0.0) colour = textureLod(detail, close * vec2(0.5, -0.5) + 0.5, 0.0);
    }
    vec2 square = floor(gl_FragCoord.xy / (10.0 * pixelRatio));
    float empty = extent.z > 0.0 ? 0.14 + 0.05 * mod(square.x + square.y, 2.0) : 0.13 + 0.04 * ray.y;
    gl_FragColor = vec4(mix(vec3(empty), colour.rgb, colour.a), 1.0);
  }`;

export const photoShader = /* glsl */ `${common}
  uniform sampler2D picture;
  uniform mat4 turn;
  uniform vec2 halfSize;
  uniform float outline;

  void main() {
    vec2 at = onPicture(sourceRay(), turn, halfSize);
    vec4 colour = texture(picture, at * vec2(0.5, -0.5) + 0.5);
    float inside = edgeDistance(at), perPixel = min(slope(inside), 0.1);
    if (isHidden() || inside < -0.3) discard;
    vec4 result = over(vec4(0.0), colour.rgb, colour.a * clamp(inside / perPixel + 0.5, 0.0, 1.0));
    gl_FragColor = over(result, ACCENT, outline * line(inside, perPixel, 2.0));
  }`;

export const marksShader = /* glsl */ `${common}
  uniform sampler2D mask;
  uniform vec4 circles[${MOST_CIRCLES}];
  uniform int circleCount;
  uniform int chosen;
  uniform vec4 brush;

  void main() {
    vec3 ray = worldRay();
    float paint = textureLod(mask, equirect(ray), 0.0).r - 0.5;
    float paintEdge = line(paint, slope(paint), 1.2), nearest = 9.0, toChosen = 9.0;
    for (int i = 0; i < circleCount; i++) {
      float distance = past(ray, circles[i]);
      nearest = min(nearest, distance);
      if (i == chosen) toChosen = distance;
    }
    vec4 colour = over(vec4(0.0), vec3(1.0, 0.2, 0.35), paint > 0.0 || nearest < 0.0 ? 0.45 : 0.0);
    colour = over(colour, vec3(1.0, 0.6, 0.66), max(paintEdge, line(nearest, slope(nearest), 1.2)));
    colour = over(colour, vec3(1.0), line(toChosen, slope(toChosen), 2.0));
    float toBrush = brush.w > 0.0 ? past(ray, brush) : 9.0;
    colour = over(colour, vec3(0.0), 0.5 * line(toBrush, slope(toBrush), 3.0));
    gl_FragColor = over(colour, vec3(1.0), line(toBrush, slope(toBrush), 1.2));
    if (isHidden()) discard;
  }`;

export const sunShader = /* glsl */ `${common}
  uniform vec4 sun;

  void main() {
    float distance = past(worldRay(), sun), perPixel = slope(distance);
    vec4 colour = over(vec4(0.0), vec3(0.0), 0.7 * line(distance, perPixel, 6.0));
    gl_FragColor = over(colour, ACCENT, line(distance, perPixel, 3.0));
    if (isHidden()) discard;
  }`;

export const gridShader = /* glsl */ `${common}
  uniform float strength;
  const float CELL = PI / 18.0;

  void main() {
    vec3 ray = worldRay();
    float level = length(ray.xz), longitude = atan(ray.x, ray.z), latitude = atan(ray.y, level);
    // The slope of the longitude comes from the ray, because the angle jumps at the seam.
    vec2 dx = dFdx(ray.xz), dy = dFdy(ray.xz), across = vec2(ray.z, -ray.x) / (level * level);
    vec2 perPixel = vec2(length(vec2(dot(dx, across), dot(dy, across))), slope(latitude));
    vec2 offset = (fract(vec2(longitude, latitude) / CELL + 0.5) - 0.5) * CELL;
    float meridians = smoothstep(0.12, 0.2, level);
    float shadow = max(meridians * line(offset.x, perPixel.x, 2.6), line(offset.y, perPixel.y, 2.6));
    float lines = max(meridians * line(offset.x, perPixel.x, 0.9), line(offset.y, perPixel.y, 0.9));
    vec4 colour = over(vec4(0.0), vec3(0.0), 0.35 * strength * shadow);
    colour = over(colour, vec3(1.0), strength * lines);
    colour = over(colour, ACCENT, strength * line(longitude, perPixel.x, 1.6) * meridians);
    gl_FragColor = over(colour, ACCENT, line(latitude, perPixel.y, 1.6));
    if (isHidden()) discard;
  }`;

// On the small map: dims what the main view does not show.
export const footprintShader = /* glsl */ `${common}
  uniform mat4 turn;
  uniform vec2 halfSize;

  void main() {
    float inside = edgeDistance(onPicture(cameraRay(), turn, halfSize));
    vec4 colour = over(vec4(0.0), vec3(0.0), inside < 0.0 ? 0.25 : 0.0);
    gl_FragColor = over(colour, vec3(1.0), 0.9 * line(inside, min(slope(inside), 0.3), 1.0));
  }`;
