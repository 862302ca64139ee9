// An untagged sweep's width and horizon, which are previewed here and applied by Fill.
import { round } from "../dom.js";
import { clamp } from "../geometry.js";
import { currentStep, isBareSweep, work } from "../store.js";

const isSet = () => isBareSweep() && Object.keys(work().sweep).length > 0;

/** Its `fov` in degrees, its `horizon` in percent from the top, and its `extent` on the sphere. */
export function sweep() {
  const { width, height, extent } = currentStep().panorama;
  const guessed = { fov: 360 * extent[2], horizon: (100 * (0.5 - extent[1])) / extent[3] };
  const { fov, horizon } = { ...guessed, ...work().sweep };
  const [across, down] = [fov / 360, ((fov / 180) * height) / width];
  const top = clamp(0.5 - (down * horizon) / 100, 0, 1 - down); // it cannot pass a pole
  const placed = [(1 - across) / 2, top, across, down];
  return { fov, horizon: (100 * (0.5 - top)) / down, extent: isSet() ? placed : extent };
}

/** The step's panorama, if it is a sweep that the user has placed anew. */
export const placedSweep = (step) =>
  step === currentStep() && isSet() && { ...step.panorama, extent: sweep().extent };

export function sweepOptions() {
  if (!isSet()) return {};
  const { fov, horizon } = sweep();
  return { fov: round(fov), horizon: round((currentStep().panorama.height * horizon) / 100) };
}
