// Export: the panorama, cube faces, the view, a little planet or a web page.
import { address, call } from "../api.js";
import { $, $$, bind, element, onClick, round, sizeText } from "../dom.js";
import { fovOf } from "../geometry.js";
import { currentStep, state } from "../store.js";
import { stepLayer } from "../view/scene.js";
import { stage, viewPlane } from "../view/stage.js";
import { attempt, isBusy, onDone } from "../work.js";

const LOSSY = ["jpg", "webp", "avif"];
const HINTS = {
  panorama: (panorama) =>
    `${sizeText(panorama)}, ${["hdr", "exr"].includes(format()) ? "in linear light" : "tagged for 360° viewers"}.`,
  cube: (panorama) =>
    `Six faces of ${Math.floor(panorama.full_width / 4)} pixels in a ZIP file, for a skybox.`,
  html: () =>
    "One file that holds the picture and a viewer. It works offline, and opens on this view.",
  view: () => "A flat picture of what the frame holds. Drag and scroll to compose it.",
  planet: () => "The whole sphere, seen from above. Drag sideways to spin it.",
};

const draft = () => state.draft.export;

/** As chosen; else the file's own format, or one that keeps what the pixels hold. */
function format() {
  const { format: own, hdr, alpha, type } = currentStep().panorama;
  if (draft().format) return draft().format;
  if ($$("#format option").some((option) => option.value === own)) return own;
  return hdr ? "exr" : alpha || type !== "uint8" ? "png" : "jpg";
}

/** The largest rectangle of the picture's shape on the stage, in CSS pixels. */
function frame() {
  const { kind, width, height } = draft();
  const shape = kind === "view" && width > 0 && height > 0 ? width / height : 1;
  const across = Math.min(stage.clientWidth, stage.clientHeight * shape);
  return { width: across, height: across / shape };
}

/** The export that is chosen, or the plain panorama while another tool is in use. */
export function exportRequest() {
  const { quality, strip, naming, width, height, planetFov, planetSide } = draft();
  const kind = state.draft.tool === "export" ? draft().kind : "panorama";
  const [yaw, pitch] = [round(state.draft.camera.yaw, 2), round(state.draft.camera.pitch, 2)];
  if (kind === "html") return { kind, yaw, pitch };
  const fov = round(fovOf((viewPlane().x * frame().width) / stage.clientWidth), 2);
  const own = {
    cube: { naming },
    view: { yaw, pitch, fov, size: [width, height] },
    planet: { yaw, fov: planetFov, size: [planetSide, planetSide] },
  };
  const saving = {
    format: format(),
    quality: LOSSY.includes(format()) ? quality : null,
    strip_metadata: strip,
  };
  return { kind, ...own[kind], ...saving };
}

const showFormat = bind("#format", draft, "format");
const controls = Object.entries({
  kind: "#export-kind",
  width: "#view-width",
  height: "#view-height",
  planetFov: "#planet-fov",
  planetSide: "#planet-side",
  naming: "#naming",
  quality: "#quality",
  strip: "#strip",
}).map(([key, selector]) => bind(selector, draft, key));

onClick("#export", () =>
  attempt(
    "export",
    async () => (draft().job = (await call("POST", "/api/exports", exportRequest())).id),
  ),
);

onDone(({ id, download }) => {
  if (id === draft().job)
    element("a", { href: address(download.url), download: download.name }).click();
});

export default {
  render() {
    const { kind } = draft();
    for (const show of controls) show();
    showFormat(format());
    for (const control of $$("[data-kinds]"))
      control.hidden = !control.dataset.kinds.includes(kind);
    $("#quality").parentElement.hidden = kind === "html" || !LOSSY.includes(format());
    $("#export-hint").textContent = HINTS[kind](currentStep().panorama);
    $("#export").disabled = isBusy();
  },

  scene() {
    const { kind, planetFov } = draft();
    const framed = kind === "view" || kind === "planet";
    return {
      layers: [stepLayer(currentStep())],
      planetFov: kind === "planet" && planetFov,
      frame: framed && frame(),
    };
  },
};
