// Keyboard shortcuts. Most press the button that does the same, so they obey it when disabled.
import { $ } from "./dom.js";
import { changed, state } from "./store.js";
import { chooseTool, currentTool } from "./tools/index.js";
import { lookAhead, lookCloser, nudge, stage } from "./view/camera.js";

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };
const BUTTONS = { c: "#compare", f: "#flat", o: "#open", p: "#panel", "?": "#help" };
const TEXT = "[type=text], [type=search]"; // these have an undo of their own
const press = (selector) => $(selector)?.click() ?? true;

function withControl(key, shifted) {
  if (key === "enter") return press("[role=tabpanel]:not([hidden]) .primary:not([hidden])");
  if (key !== "z" && key !== "y") return false;
  if (document.activeElement.matches("[type=number]")) stage.focus(); // or it keeps what was typed
  return press(key === "y" || shifted ? "#redo" : "#undo");
}

function onSphere(key, { shiftKey, target }) {
  if (key in ARROWS) {
    if (target.matches("input, select")) return false;
    nudge(...ARROWS[key].map((sign) => sign / (shiftKey ? 65 : 13)));
  } else if (["+", "=", "-"].includes(key)) lookCloser(key === "-" ? 0.8 : 1.25);
  else if (key === "0") lookAhead();
  else if (/^[1-9]$/.test(key)) chooseTool(key - 1);
  else if (key === "enter" && target !== stage) return false;
  else return currentTool().key?.(key);
  return true;
}

function act(event) {
  const key = event.key?.toLowerCase();
  const control = event.ctrlKey || event.metaKey;
  if ($("dialog[open]") || event.altKey) return false;
  if (key === "escape") return press("#progress:not([hidden]) #cancel");
  if (event.target.matches(TEXT) && !(control && key === "enter")) return false;
  if (event.target.matches("[type=number]") && !control) return false;
  if (control) return state.project && withControl(key, event.shiftKey);
  if (key in BUTTONS) return press(BUTTONS[key]);
  return state.project && onSphere(key, event);
}

// After a click with the mouse, keys go to the sphere rather than to what was clicked.
addEventListener("click", ({ detail, target }) => {
  if (detail && target.closest("button, fieldset, summary")) stage.focus({ preventScroll: true });
});
addEventListener("pointerdown", () => stage.classList.remove("by-keyboard"));

addEventListener("keydown", (event) => {
  if (event.key === "Tab" || event.key === "Enter") stage.classList.add("by-keyboard");
  if (!act(event)) return;
  event.preventDefault();
  changed();
});
