// The marks that say what to fill, and the drags that make them. A mark is a circle
// `{ id, yaw, pitch, radius }` or a stroke `{ id, erases }`. A stroke's path is a list of circles,
// kept once by its id, so that the history stays small.
import { round } from "../dom.js";
import { angleBetween, apply, bearingOf, clamp, rayOf } from "../geometry.js";
import { same, state, work } from "../store.js";
import { degreesIn } from "../view/camera.js";
import { MOST_CIRCLES } from "../view/shaders.js";

const { Matrix4, Vector3 } = SphereKit;
const [SMALLEST, LARGEST] = [0.5, 80];
const RIM_PX = 8;

const draft = () => state.draft.fill;
const isStroke = (mark) => "erases" in mark;
const isPole = (circle) => Math.abs(circle.pitch) === 90;
const tidy = ({ yaw, pitch }) => ({ yaw: round(yaw, 2), pitch: round(pitch, 2) });

export const circles = () => work().marks.filter((mark) => !isStroke(mark));
export const strokes = () =>
  work()
    .marks.filter(isStroke)
    .map(({ id, erases }) => ({ path: draft().paths[id], erases }));
export const paints = () => ["brush", "erase"].includes(draft().mode);
export const chosenCircle = () =>
  paints() ? undefined : circles().find((circle) => circle.id === draft().circle);

function newStroke(path, erases) {
  const id = ++draft().lastId;
  draft().paths[id] = path;
  return { id, erases };
}

export function remove(mark) {
  work().marks = work().marks.filter((other) => other !== mark);
}

/** Makes a dab of a circle, under the stroke `above` if there is one. */
function turnToPaint(circle, above) {
  remove(circle);
  const { yaw, pitch, radius } = circle;
  const { marks } = work();
  const dab = newStroke([{ yaw, pitch, radius }], false);
  marks.splice(above ? marks.indexOf(above) : marks.length, 0, dab);
}

/** Only so many can be drawn as circles, so the oldest then stays as paint. */
export function addCircle(place) {
  if (circles().length >= MOST_CIRCLES) turnToPaint(circles().find((one) => !isPole(one)));
  const circle = { id: (draft().circle = ++draft().lastId), ...place };
  work().marks.push(circle);
  return circle;
}

export function setRadius(value, circle = chosenCircle()) {
  const radius = round(clamp(value, SMALLEST, LARGEST));
  if (circle) circle.radius = radius;
  else draft().brush = radius;
}

/** The circle under a bearing, and whether that is on its rim. */
export function circleAt(bearing) {
  const reach = degreesIn(RIM_PX);
  for (const circle of circles().toReversed()) {
    const past = angleBetween(circle, bearing) - circle.radius;
    if (past < reach) return { circle, onRim: past > -Math.min(reach, circle.radius / 3) };
  }
  return {};
}

function grabCircle(from) {
  const { circle: found, onRim } = circleAt(from);
  const circle = found ?? addCircle({ ...tidy(from), radius: draft().brush });
  draft().circle = circle.id;
  const centre = rayOf(circle);
  const slide = (to) => {
    const axis = new Vector3().crossVectors(rayOf(from), rayOf(to)).normalize();
    const turn = new Matrix4().makeRotationAxis(axis, rayOf(from).angleTo(rayOf(to)));
    Object.assign(circle, tidy(bearingOf(apply(turn, centre))));
  };
  const resize = (to) =>
    (found || angleBetween(from, to) > SMALLEST) && setRadius(angleBetween(circle, to), circle);
  return found && !onRim ? slide : resize;
}

/** How near the great circle from one bearing to another comes to a third, in degrees. */
function nearest(from, to, bearing) {
  const count = Math.ceil(angleBetween(from, to)) || 1;
  const along = (_, index) => bearingOf(rayOf(from).lerp(rayOf(to), index / count));
  const points = Array.from({ length: count + 1 }, along);
  return Math.min(...points.map((point) => angleBetween(point, bearing)));
}

function grabBrush(from) {
  const { brush: radius, mode } = draft();
  const path = [];
  const stroke = newStroke(path, mode === "erase");
  work().marks.push(stroke);
  const extend = (to) => {
    const last = path.at(-1);
    if (last && angleBetween(last, to) <= radius / 10) return;
    path.push({ ...tidy(to), radius });
    for (const circle of stroke.erases ? circles() : []) {
      if (nearest(last ?? to, to, circle) < circle.radius + radius) turnToPaint(circle, stroke);
    }
  };
  extend(from);
  return extend;
}

export function grab(from) {
  if (draft().mode === "turn") return null;
  const before = structuredClone(work().marks);
  const move = paints() ? grabBrush(from) : grabCircle(from);
  return { move, abandon: () => (work().marks = before) };
}

/** Drops the marks that were filled. Those made or changed meanwhile are for the next fill. */
export function useUp(filled) {
  const left = work().marks.filter((mark) => !filled.some((one) => same(one, mark)));
  Object.assign(work(), {
    marks: left.some((mark) => !mark.erases) ? left : [],
    lastMarks: filled,
  });
}

export function carryMarks(carry) {
  const carried = (mark) =>
    isStroke(mark) ? newStroke(draft().paths[mark.id].map(carry), mark.erases) : carry(mark);
  for (const list of ["marks", "lastMarks"]) work()[list] = work()[list].map(carried);
}

export function forgetUnusedPaths() {
  const { history, sent } = state.draft;
  const lists = history.flatMap(({ work }) => [work.marks, work.lastMarks]);
  const used = new Set([...lists.flat(), ...(sent.marks ?? [])].map(({ id }) => String(id)));
  for (const id of Object.keys(draft().paths)) if (!used.has(id)) delete draft().paths[id];
}
