// The real panoramas that sketches borrow from: searching them, and getting some.
import { call } from "../api.js";
import { $, bind, chooseFile, onClick } from "../dom.js";
import { addGuides } from "../panels/opening.js";
import { changed, state } from "../store.js";
import { isFinished, runJob } from "../work.js";

const FETCHED_AT_ONCE = 50;

let count = null;
let countedAfter; // the last job that may have changed them

/** How many there are, or null until that is known. */
export const guideCount = () => count;
export const likeOption = () => ({ like: (count && state.draft.expand.like.trim()) || null });

async function recount() {
  count = (await call("GET", "/api/guides").catch(() => [])).length; // a sketch tells the cause
  changed();
}

const showLike = bind("#like", () => state.draft.expand, "like");
$("#like").addEventListener("keydown", ({ key }) => key === "Enter" && $("#sketch").click());
onClick("#add-guides", () => chooseFile((...files) => addGuides(files), { multiple: true }));
onClick("#fetch-guides", () =>
  runJob("guides", () => call("POST", "/api/guides/fetch", { limit: count + FETCHED_AT_ONCE })),
);
addEventListener("focus", () => (countedAfter = undefined)); // a terminal may have added some

export function renderGuides() {
  const last = state.jobs.findLast((job) => job.verb === "guides" && isFinished(job))?.id ?? 0;
  if (last !== countedAfter) recount();
  countedAfter = last;
  showLike();
  $("#guides").hidden = count === null;
  $("#guides").classList.toggle("none", !count);
  $("#like").placeholder = `Search ${count} guide${count === 1 ? "" : "s"}: beach, kitchen…`;
  $("#fetch-guides").textContent = `Fetch ${FETCHED_AT_ONCE} ${count ? "more" : "from Poly Haven"}`;
}
