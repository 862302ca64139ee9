// The command lines that repeat the work, and the masks that they need.
import { address, call } from "../api.js";
import { $, element, onClick, rebuild } from "../dom.js";
import { currentStep, state } from "../store.js";
import { exportRequest } from "../tools/export.js";

let asked = null;
let lines = [];
let timer;

function show(answer) {
  lines = answer;
  // Lines break before an option, not inside it.
  const words = (line) =>
    line
      .split(/ (?=-[-o])/)
      .flatMap((part) => [" ", element("span", {}, part)])
      .slice(1);
  $("#commands").replaceChildren(...lines.map((line) => element("code", {}, ...words(line))));
  $("#command-line").hidden = !lines.length;
  $("#copy").textContent = "Copy";
}

onClick("#copy", async () => {
  await navigator.clipboard.writeText(`${lines.join("\n")}\n`);
  $("#copy").textContent = "Copied";
});

export function renderCommands() {
  const step = currentStep();
  const request = (step.edit || state.draft.tool === "export") && exportRequest();
  const question = JSON.stringify([step.id, request]);
  rebuild($("#inputs"), state.project.inputs, (files) =>
    files.map(({ name, url }) =>
      element("a", { href: address(url), download: name }, `Save ${name}`),
    ),
  );
  if (question === asked) return;
  asked = question;
  clearTimeout(timer);
  if (!request) return show([]);
  timer = setTimeout(async () => {
    const answer = await call("POST", "/api/commands", request).catch(() => []); // Export explains
    if (question === asked) show(answer);
  }, 120);
}
