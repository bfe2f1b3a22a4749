// The coach. A table fetches it for the first hint or review.

export { mistakesIn } from "./judge.js";
export { Review } from "./review.js";
export { Coach } from "./words.js";
