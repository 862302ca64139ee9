// The sizes of picture that the library can make.
import { state } from "../store.js";

const count = (number) => number.toLocaleString("en");

/** Why there cannot be a picture of this size, in this format if one is given; or else null. */
export function sizeProblem([width, height], format) {
  const { pixels, side, side_by_format } = state.server.limits;
  const longest = side_by_format[format] ?? side;
  if (![width, height].every((length) => Number.isInteger(length) && length > 0))
    return "Give the size in whole pixels.";
  if (Math.max(width, height) > longest) return `A side can be ${count(longest)} pixels at most.`;
  return width * height > pixels ? `A picture can have ${pixels / 1e6} megapixels at most.` : null;
}
