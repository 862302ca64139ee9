// One history of all that the user does, in order. An entry holds the step on show and the work
// not yet applied, as they were after an action. No tool records anything: whatever one gesture
// changes in the work is one action, and so is each step that arrives.
import { currentStep, same, state, stepById } from "./store.js";
import { tellTools } from "./tools/index.js";
import { isBusy, showStep } from "./work.js";

const MOST_ENTRIES = 200;

let open = null; // the entry whose gesture is still going on
const close = () => (open = null);
for (const type of ["focusin", "change", "drop"]) addEventListener(type, close, true);
addEventListener("pointerdown", (event) => event.isPrimary && close(), true);
addEventListener(
  "keydown",
  ({ repeat, target }) => repeat || target.matches("[type=number]") || close(),
  true,
);

const here = () => state.draft.history[state.draft.at];

function push(step, tool) {
  const { draft } = state;
  const entry = { step: step.id, tool, work: structuredClone(draft.work) };
  draft.history = [...draft.history.slice(0, draft.at + 1), entry].slice(-MOST_ENTRIES);
  draft.at = draft.history.length - 1;
  tellTools("onRecorded");
}

function restore(index) {
  const { draft } = state;
  const [left, entry] = [stepById(here().step), draft.history[index]];
  Object.assign(draft, { at: index, work: structuredClone(entry.work) });
  if (entry.step !== left.id) tellTools("onMoved", left, stepById(entry.step));
  close();
}

/** Drops the entries of steps that the server no longer has, and begins a history if none is left. */
function forgetLostSteps() {
  const { draft, project } = state;
  const isKept = (entry) => stepById(entry.step);
  draft.at = Math.max(draft.history.slice(0, draft.at + 1).filter(isKept).length - 1, 0);
  draft.history = draft.history.filter(isKept);
  if (draft.history.length) return;
  tellTools("takeUp");
  for (const step of project.steps) push(step, null);
  draft.at = project.position;
}

/** Records each step up to the one on show, once the tools have brought their work on to it. */
function recordSteps() {
  const { steps, position } = state.project;
  const first = Math.min(steps.indexOf(stepById(here().step)) + 1, position);
  for (const step of steps.slice(first, position + 1)) {
    const left = stepById(here().step);
    if (step.source === left.id) tellTools("onMade", step, left);
    tellTools("onMoved", left, step);
    state.draft.sent = {};
    push(step, null);
  }
  close();
}

/** Brings the history up to date. Says whether the user has just done something to the work. */
export function record() {
  const { draft } = state;
  forgetLostSteps();
  if (here().step !== currentStep().id) {
    const visit = draft.history.findLastIndex((entry) => entry.step === currentStep().id);
    if (visit < 0) recordSteps();
    else restore(visit);
  }
  if (tellTools("takeUp").some(Boolean)) close();
  if (same(draft.work, here().work)) return false;
  if (open === here()) draft.history.splice(draft.at--);
  if (same(draft.work, here().work)) return true; // a gesture that ends where it began is no action
  push(currentStep(), draft.tool);
  open = here();
  return true;
}

/** Whether the history can go one action back, for -1, or on, for 1. */
export function canGo(direction) {
  const entry = state.draft.history[state.draft.at + direction];
  return Boolean(entry) && (entry.step === here().step || !isBusy());
}

export function go(direction) {
  const { draft } = state;
  const { tool } = draft.history[draft.at + Math.max(direction, 0)];
  restore(draft.at + direction);
  if (here().step !== currentStep().id) showStep(stepById(here().step));
  if (tool) Object.assign(draft, { tool, comparing: false }); // where the change can be seen
}
