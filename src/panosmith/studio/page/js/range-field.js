// <range-field>: a labelled slider with a box for the exact number. It fires one "input" for both.
import { element, round } from "./dom.js";
import { wrap } from "./geometry.js";

class RangeField extends HTMLElement {
  #value = 0;

  connectedCallback() {
    const [min, max, step] = ["min", "max", "step"].map((name) => Number(this.getAttribute(name)));
    const label = this.getAttribute("label");
    const limit = Number(this.getAttribute("limit")); // the box may go past the slider's ends
    this.wraps = this.hasAttribute("wraps"); // a direction, which goes on past either end
    const logarithmic = this.hasAttribute("logarithmic");
    const fromSlider = logarithmic ? (at) => min * (max / min) ** (at / 100) : Number;
    this.toSlider = logarithmic
      ? (value) => (100 * Math.log(value / min)) / Math.log(max / min)
      : Number;
    this.digits = String(step).split(".")[1]?.length ?? 0;
    const range = logarithmic ? { min: 0, max: 100, step: 1 } : { min, max, step };
    const bounds = limit ? { min: -limit, max: limit } : { min, max };
    this.slider = element("input", { type: "range", ariaLabel: label, ...range });
    this.box = element("input", {
      type: "number",
      ariaLabel: `${label}, exactly`,
      step,
      ...(!this.wraps && bounds),
    });
    this.append(
      element("span", {}, label),
      this.slider,
      this.box,
      element("span", {}, this.getAttribute("unit")),
    );

    const take = (event, value) => {
      event.stopPropagation();
      if (Number.isNaN(value)) return;
      if (this.wraps && Math.abs(value) > 180) value = wrap(value);
      this.#value = round(Math.min(Math.max(value, bounds.min), bounds.max), this.digits);
      this.dispatchEvent(new Event("input", { bubbles: true }));
    };
    this.slider.oninput = (event) => take(event, fromSlider(this.slider.value));
    this.box.oninput = (event) => take(event, this.box.valueAsNumber);
    this.box.onblur = () => (this.box.value = round(this.#value, this.digits));
  }

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    if (this.wraps && wrap(value) === wrap(this.#value)) value = this.#value; // 180 stays 180
    const isNew = value !== this.#value;
    this.#value = value;
    if (isNew || this.slider !== document.activeElement) this.slider.value = this.toSlider(value);
    if (isNew || this.box !== document.activeElement) this.box.value = round(value, this.digits);
    this.slider.ariaValueText = `${round(value, this.digits)}${this.getAttribute("unit")}`;
  }
}

customElements.define("range-field", RangeField);

/** Shows each of a group's fields the value of its name. */
export function showFields(group, values) {
  for (const field of group.querySelectorAll("range-field")) field.value = values[field.name];
}
