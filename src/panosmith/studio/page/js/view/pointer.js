// Gives drags on the sphere to the current tool; those it leaves move the view.
import { $ } from "../dom.js";
import { apply, bearingOf, clamp, rayOf } from "../geometry.js";
import { changed, state } from "../store.js";
import { bearingAt, lookAt, lookCloser, pan, pointIn, stage, stageSize } from "./camera.js";

/** Where the pointer is on the sphere, if anywhere, and whether Space makes it turn the view. */
export const pointer = { bearing: null, turning: false };

const fingers = new Map(); // the points of the pointers that are down, by id

/** Where the fingers are together, and how far apart the first two are, in pixels. */
function hand() {
  const [first, second = first] = fingers.values();
  const apart = first.clone().sub(second).multiply(stageSize()).length();
  return { middle: first.clone().lerp(second, 0.5), apart };
}

function moveView(id, point) {
  const before = hand();
  fingers.set(id, point);
  const { middle, apart } = hand();
  pan(before.middle, middle);
  if (apart && before.apart) lookCloser(apart / before.apart, middle);
}

/**
 * A tool's `grab(bearing)` returns `{ move(bearing), abandon() }` to take a drag, and its
 * `cursor(bearing)` names the cursor.
 */
export function followPointer(currentTool) {
  let drag = null;
  const takesPointer = () => !pointer.turning && !state.draft.comparing;

  function showCursor() {
    const own = takesPointer() && pointer.bearing && currentTool().cursor?.(pointer.bearing);
    stage.style.cursor = own || "grab";
  }

  function finish(abandons) {
    if (abandons) drag?.abandon?.();
    drag = null;
    changed();
  }

  stage.addEventListener("pointerdown", (event) => {
    stage.focus({ preventScroll: true });
    stage.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointIn(stage, event));
    if (!event.isPrimary) return finish(true); // a second finger turns and pinches
    const bearing = bearingAt(pointIn(stage, event));
    drag = event.button === 0 && takesPointer() && bearing ? currentTool().grab?.(bearing) : null;
    changed();
  });
  stage.addEventListener("pointermove", (event) => {
    const point = pointIn(stage, event);
    pointer.bearing = bearingAt(point);
    if (drag) {
      fingers.set(event.pointerId, point);
      if (pointer.bearing) drag.move(pointer.bearing);
    } else if (fingers.has(event.pointerId)) moveView(event.pointerId, point);
    else showCursor();
    if (drag || currentTool().followsPointer?.()) changed();
  });
  stage.addEventListener("pointerleave", () => {
    pointer.bearing = null;
    if (currentTool().followsPointer?.()) changed();
  });
  for (const type of ["pointerup", "pointercancel"]) {
    stage.addEventListener(type, (event) => {
      fingers.delete(event.pointerId);
      finish(type === "pointercancel");
    });
  }
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode ? 30 * event.deltaY : event.deltaY;
      const rate = event.ctrlKey ? 0.01 : 0.0015; // Ctrl is a trackpad's pinch
      lookCloser(Math.exp(-pixels * rate), pointIn(stage, event));
    },
    { passive: false },
  );

  const map = $("#map");
  map.addEventListener("pointerdown", (event) => {
    const transform = currentTool().mapTransform?.();
    const look = (at) => {
      const { x, y } = pointIn(map, at);
      const bearing = { yaw: 180 * x, pitch: 90 * clamp(y, -1, 1) };
      lookAt(transform ? bearingOf(apply(transform, rayOf(bearing))) : bearing);
    };
    look(event);
    map.setPointerCapture(event.pointerId);
    map.onpointermove = look;
    map.onlostpointercapture = () => (map.onpointermove = null);
  });

  for (const type of ["keydown", "keyup", "blur"]) {
    stage.addEventListener(type, (event) => {
      if (type !== "blur" && event.key !== " ") return;
      pointer.turning = type === "keydown";
      showCursor();
    });
  }
}
