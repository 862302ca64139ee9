// Keyboard shortcuts. Most press the button that does the same, so they obey it when disabled.
import { $ } from "./dom.js";
import { changed, state } from "./store.js";
import { chooseTool, currentTool } from "./tools/index.js";
import { lookAt, lookCloser, stage } from "./view/stage.js";

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] };
const BUTTONS = { c: "#compare", f: "#flat", o: "#open", "?": "#help" };
const press = (selector) => $(selector)?.click() ?? true;

function withControl(key, shifted) {
  if (key === "enter") return press("[role=tabpanel]:not([hidden]) .primary:not([hidden])");
  if (key === "z" || key === "y") return press(key === "y" || shifted ? "#redo" : "#undo");
  return false;
}

function onSphere(key, { shiftKey, target }) {
  const { yaw, pitch, fov } = state.draft.camera;
  if (key in ARROWS) {
    if (target.matches("input")) return false;
    const [right, up] = ARROWS[key].map((sign) => (sign * fov) / (shiftKey ? 65 : 13));
    lookAt({ yaw: yaw + right, pitch: pitch + up });
  } else if (["+", "=", "-"].includes(key)) lookCloser(key === "-" ? 0.8 : 1.25);
  else if (key === "0") lookAt({ yaw: 0, pitch: 0 });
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
  if (event.target.matches("select, [type=number]") && !(control && key === "enter")) return false;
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
