// Small helpers for the page. Text only ever goes in as text, never as markup.
import { changed } from "./store.js";

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const builtFrom = new WeakMap();

/** Rebuilds a parent's children only when `data` differs, so that focus and selection stay. */
export function rebuild(parent, data, build) {
  const key = JSON.stringify(data);
  if (builtFrom.get(parent) === key) return;
  builtFrom.set(parent, key);
  parent.replaceChildren(...build(data));
}

export function showFacts(list, facts) {
  rebuild(list, Object.entries(facts), (entries) =>
    entries
      .filter(([, value]) => value)
      .flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
}

export function onClick(selector, action) {
  $(selector).addEventListener("click", () => {
    action();
    changed();
  });
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "number") return control.value === "" ? null : Number(control.value);
  return control.value;
}

/** Ties a control to `owner()[key]`. Returns the function that shows the current value. */
export function bind(selector, owner, key) {
  const control = $(selector);
  control.addEventListener("input", ({ target }) => {
    owner()[key] = valueOf(target);
    changed();
  });
  return (value = owner()[key]) => {
    if (control.type === "fieldset") control.querySelector(`[value="${value}"]`).checked = true;
    else if (control.type === "checkbox") control.checked = value;
    else if (control !== document.activeElement) control.value = value ?? "";
  };
}

/** Calls `action` with the file that the user picks, if any. */
export function chooseFile(action) {
  const accept = "image/*,.tif,.tiff,.avif,.heic,.heif,.hif,.hdr,.exr";
  const input = element("input", { type: "file", accept });
  input.onchange = () => action(input.files[0]);
  input.click();
}

export const round = (value, digits = 1) => Number(value.toFixed(digits)) + 0;
export const sizeText = ({ width, height }) => `${width} × ${height}`;
