// Leaving the work in hand for other work.
import { $, listed } from "../dom.js";
import { state } from "../store.js";
import { activeJob, cancel, untilIdle } from "../work.js";

function atStake() {
  const { unexported, steps, sketches } = state.project;
  const unapplied = state.unapplied.map(({ what }) => what);
  return [
    activeJob() && "A job is still running, and will be cancelled.",
    unexported && steps.length > 1 && "You have not exported the panorama.",
    steps.length === 1 && sketches.length && "You have not made a panorama of the sketches.",
    unapplied.length && `You have not applied ${listed(unapplied)}.`,
  ].filter(Boolean);
}

/**
 * Asks, if anything is at stake. Resolves to null if the user stays, and else to whether the work
 * is to be kept, as the options of a request.
 */
export async function leave() {
  const reasons = state.project ? atStake() : [];
  if (!reasons.length) return { keep: true };
  const dialog = Object.assign($("#replace"), { returnValue: "" });
  $("#at-stake").textContent = reasons.join(" ");
  $("#keep").checked = true;
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  if (dialog.returnValue !== "open") return null;
  await cancel();
  await untilIdle();
  return { keep: $("#keep").checked };
}
