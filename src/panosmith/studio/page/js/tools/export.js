// Export: the panorama, a light, cube faces, the view, a little planet or a web page.
import { address, call } from "../api.js";
import { $, $$, action, bind, element, onClick, rebuild, round, sizeText } from "../dom.js";
import { clamp, fovOf } from "../geometry.js";
import { currentStep, oneEye, state, work } from "../store.js";
import { stage, viewPlane, viewWidth } from "../view/camera.js";
import { stepLayer } from "../view/scene.js";
import { isBusy, runJob } from "../work.js";
import { carrier } from "./carrying.js";
import { grabSun, isOnSun, lightLayers, lightOptions, lightProblem, renderLight } from "./light.js";
import { sizeProblem } from "./sizes.js";
import { carryTags, renderTags, tagOptions } from "./tags.js";

const LOSSY = ["jpg", "webp", "avif"];
const WEB_WIDTHS = { 8192: "large screens", 4096: "any phone", 2048: "previews" };
const PLANET_FOVS = [150, 330];
const HINTS = {
  panorama: () =>
    ["hdr", "exr"].includes(format()) ? "In linear light." : "Tagged for 360° viewers.",
  light: () => "The sun and lamps at their true strength, to light a 3D scene.",
  cube: () => `Six faces of ${size()[0]} pixels in a ZIP file, for a skybox.`,
  html: () =>
    "One file that holds the picture and a viewer. It works offline, and opens on this view.",
  view: () => "A flat picture of what the frame holds. Drag and scroll to compose it.",
  planet: () => "The whole sphere, seen from above. Drag sideways to spin it.",
};

const draft = () => state.draft.export;

/** The export that is chosen, or the plain panorama while another tool is in use. */
const kind = () => (state.draft.tool === "export" ? draft().kind : "panorama");

/** The width for the web, if one is chosen that is smaller than the picture's own. */
function webWidth() {
  const width = Number(draft().webWidth);
  return width && width < currentStep().panorama.file_size[0] ? width : null;
}

/** Of a panorama's file, at its own width or another. */
function sizeAt(width) {
  const [across, down] = currentStep().panorama.file_size;
  return width ? [width, Math.round((down * width) / across)] : [across, down];
}

function size() {
  const { width, height, planetSide } = draft();
  const face = Math.floor(currentStep().panorama.full_width / 4) || 1;
  const sizes = { view: [width, height], planet: [planetSide, planetSide], cube: [face, face] };
  return sizes[kind()] ?? sizeAt(webWidth());
}

/** A format is out of reach only where another would hold the size. */
const holds = (name) => !sizeProblem(size(), name) || Boolean(sizeProblem(size()));

/** As chosen; else the file's own format, or one that keeps what the pixels hold. */
function format() {
  const { format: own, hdr, alpha, type } = currentStep().panorama;
  const isOffered = (name) => $$("#format option").some((option) => option.value === name);
  const fitting = hdr ? "exr" : alpha || type !== "uint8" ? "png" : "jpg";
  return [draft().format, own].find((name) => isOffered(name) && holds(name)) ?? fitting;
}

const hasQuality = () => !["html", "light"].includes(kind()) && LOSSY.includes(format());

function problem() {
  const { quality } = draft();
  if (kind() === "light") return lightProblem();
  const isQuality =
    quality === null || (Number.isInteger(quality) && quality > 0 && quality <= 100);
  if (hasQuality() && !isQuality) return "The quality is a whole number from 1 to 100.";
  return sizeProblem(size());
}

/** The largest rectangle of the picture's shape on the stage, in CSS pixels. */
function frame() {
  const [width, height] = size();
  const shape = width > 0 && height > 0 ? width / height : 1;
  const across = Math.min(stage.clientWidth, stage.clientHeight * shape);
  return { width: across, height: across / shape };
}

export function exportRequest() {
  const { quality, strip, naming, planetFov, lightFormat } = draft();
  const [yaw, pitch] = [round(state.draft.camera.yaw, 2), round(state.draft.camera.pitch, 2)];
  const framed = round(fovOf((viewPlane().x * frame().width) / stage.clientWidth), 2);
  const saving = {
    format: format(),
    quality: hasQuality() ? quality : null,
    strip_metadata: strip,
  };
  const options = {
    panorama: () => ({ width: webWidth(), ...tagOptions(), ...saving }),
    light: () => ({ ...lightOptions(), format: lightFormat, strip_metadata: strip }),
    cube: () => ({ naming, ...saving, ...oneEye() }),
    html: () => ({ yaw, pitch, fov: round(viewWidth(), 2), width: webWidth(), ...oneEye() }),
    view: () => ({ yaw, pitch, fov: framed, size: size(), ...saving, ...oneEye() }),
    planet: () => ({ yaw, fov: planetFov, size: size(), ...saving, ...oneEye() }),
  };
  return { kind: kind(), ...options[kind()]() };
}

export async function download(request) {
  const file = (await runJob("export", () => call("POST", "/api/exports", request)))?.download;
  if (file) element("a", { href: address(file.url), download: file.name }).click();
}

/** Says what the export would lack, and offers to apply it or to let it go. */
function renderUnapplied() {
  const parts = state.unapplied.filter(({ discard }) => discard);
  const notice = ({ tool, what, isAimed, discard }) => {
    const apply = isAimed // by the view, which may have moved since
      ? action("Go back to it", () => (state.draft.tool = tool))
      : action("Apply", () => $(`#${tool}-panel .primary`).click());
    apply.disabled = isBusy();
    const text = `This export lacks ${what}, which you have not applied.`;
    const actions = element("div", { className: "row" }, apply, action("Discard", discard));
    return element(
      "div",
      { className: "warning", role: "status" },
      element("span", {}, text, actions),
    );
  };
  rebuild($("#unapplied"), [parts, isBusy()], () => parts.map(notice));
}

function renderWidths() {
  const own = currentStep().panorama.file_size[0];
  const option = (value, use) => {
    const [width, height] = sizeAt(Number(value));
    return element("option", { value }, `${sizeText({ width, height })}, ${use}`);
  };
  const smaller = Object.entries(WEB_WIDTHS).filter(([width]) => width < own);
  rebuild($("#web-width"), sizeAt(), () => [
    option("", "full size"),
    ...smaller.toReversed().map((choice) => option(...choice)),
  ]);
  $("#web-width").value = webWidth() ?? "";
}

const showFormat = bind("#format", draft, "format");
bind("#web-width", draft, "webWidth");
const controls = Object.entries({
  kind: "#export-kind",
  width: "#view-width",
  height: "#view-height",
  planetFov: "#planet-fov",
  planetSide: "#planet-side",
  naming: "#naming",
  lightFormat: "#light-format",
  quality: "#quality",
  strip: "#strip",
}).map(([key, selector]) => bind(selector, draft, key));

onClick("#export", () => download(exportRequest()));

export default {
  usesOneEye: () => kind() !== "panorama",

  render() {
    for (const show of controls) show();
    for (const option of $$("#format option")) option.disabled = !holds(option.value);
    showFormat(format());
    for (const control of $$("[data-kinds]"))
      control.hidden = !control.dataset.kinds.includes(kind());
    renderUnapplied();
    renderWidths();
    renderTags();
    if (kind() === "light") renderLight();
    $("#quality").parentElement.hidden = !hasQuality();
    $("#export-hint").textContent = HINTS[kind()]();
    $("#export-problem").textContent = problem() ?? "";
    $("#export").disabled = isBusy() || Boolean(problem());
  },

  scene() {
    const isFramed = kind() === "view" || kind() === "planet";
    const setFov = (fov) => (draft().planetFov = round(clamp(fov, ...PLANET_FOVS)));
    return {
      layers: [stepLayer(currentStep()), ...(kind() === "light" ? lightLayers() : [])],
      planet: kind() === "planet" && { fov: draft().planetFov, setFov },
      frame: isFramed && frame(),
      neverFlat: isFramed || kind() === "html",
    };
  },

  cursor: (bearing) => kind() === "light" && isOnSun(bearing) && "move",
  grab: (from) => kind() === "light" && grabSun(from),

  onMade(step, source) {
    const carry = carrier(step, source);
    if (!carry) return;
    carryTags(carry);
    work().sun &&= carry(work().sun);
  },
};
