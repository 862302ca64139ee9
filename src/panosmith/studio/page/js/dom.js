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

/** Rebuilds a parent's children only if `data` differs, so that focus stays. Says if it did. */
export function rebuild(parent, data, build) {
  const key = JSON.stringify(data);
  if (builtFrom.get(parent) === key) return false;
  builtFrom.set(parent, key);
  parent.replaceChildren(...build(data));
  return true;
}

export function showFacts(list, facts) {
  rebuild(list, Object.entries(facts), (entries) =>
    entries
      .filter(([, value]) => value)
      .flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
}

/** A listener that runs something, and then redraws the page. */
export const acting = (run) => () => {
  run();
  changed();
};

export const onClick = (selector, run) => $(selector).addEventListener("click", acting(run));

/** A button that looks like a link. */
export const action = (label, run) =>
  element("button", { className: "link", onclick: acting(run) }, label);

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
    else if (control !== document.activeElement || control.matches("select"))
      control.value = value ?? "";
  };
}

/** Calls `take` with the files that the user picks, if any. `options` are the input's. */
export function chooseFile(take, options = {}) {
  const accept = "image/*,.tif,.tiff,.avif,.heic,.heif,.hif,.hdr,.exr,.insp";
  const input = element("input", { type: "file", accept, ...options });
  input.onchange = () => input.files.length && take(...input.files);
  input.click();
}

export const round = (value, digits = 1) => Number(value.toFixed(digits)) + 0;
export const megabytes = (bytes) => `${round(Math.max(bytes / 1e6, 0.1))}\u00a0MB`;
export const listed = (parts) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(parts);
export const sizeText = ({ width, height }) => `${width} × ${height}`;
