// The words that steer a painter, if the studio was started with one.
import { $, bind } from "../dom.js";
import { state } from "../store.js";

export const promptOption = () =>
  state.server.has_painter ? { prompt: state.draft.prompt.trim() || null } : {};

/** Ties a box to the prompt. Returns the function that shows it. */
export function promptField(selector) {
  const show = bind(selector, () => state.draft, "prompt");
  return () => {
    $(selector).parentElement.hidden = !state.server.has_painter;
    show();
  };
}
