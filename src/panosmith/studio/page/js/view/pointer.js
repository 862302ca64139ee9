// Gives drags on the sphere to the current tool; those it leaves turn the camera.
import { $ } from "../dom.js";
import { apply, bearingOf, rayOf } from "../geometry.js";
import { changed, state } from "../store.js";
import { bearingAt, bearingOnMap, lookAt, lookCloser, stage } from "./stage.js";

/** Where the pointer is on the sphere, if anywhere, and whether Space makes it turn the view. */
export const pointer = { bearing: null, turning: false };

/**
 * A tool's `grab(bearing)` returns `{ move(bearing), end(), abandon() }` to take a drag, and its
 * `cursor(bearing)` names the cursor.
 */
export function followPointer(currentTool) {
  let drag = null;
  const takesPointer = () => !pointer.turning && !state.draft.comparing;

  function showCursor() {
    const own = takesPointer() && pointer.bearing && currentTool().cursor?.(pointer.bearing);
    stage.style.cursor = own || "grab";
  }

  function finish(how) {
    drag?.[how]?.();
    drag = null;
    changed();
  }

  stage.addEventListener("pointerdown", (event) => {
    stage.focus({ preventScroll: true });
    if (!event.isPrimary) return finish("abandon"); // a second finger turns and pinches
    const bearing = bearingAt(event);
    drag = event.button === 0 && takesPointer() && bearing ? currentTool().grab?.(bearing) : null;
    if (!drag) return;
    event.preventDefault(); // the viewer listens to the mouse events that this suppresses
    stage.setPointerCapture(event.pointerId);
    changed();
  });
  stage.addEventListener("touchstart", (event) => drag && event.stopPropagation(), {
    capture: true,
    passive: true,
  });

  stage.addEventListener("pointermove", (event) => {
    pointer.bearing = bearingAt(event);
    if (drag && pointer.bearing) drag.move(pointer.bearing);
    else showCursor();
    if (drag || currentTool().followsPointer?.()) changed();
  });
  stage.addEventListener("pointerleave", () => {
    pointer.bearing = null;
    if (currentTool().followsPointer?.()) changed();
  });
  stage.addEventListener("pointerup", () => drag && finish("end"));
  stage.addEventListener("pointercancel", () => drag && finish("abandon"));

  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode ? 30 * event.deltaY : event.deltaY;
      lookCloser(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015))); // Ctrl is a trackpad's pinch
    },
    { passive: false },
  );

  const map = $("#map");
  map.addEventListener("pointerdown", (event) => {
    const transform = currentTool().mapTransform?.();
    const look = (at) =>
      lookAt(transform ? bearingOf(apply(transform, rayOf(bearingOnMap(at)))) : bearingOnMap(at));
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
