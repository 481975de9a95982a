// A finished game's review: the graph, the accuracy and the mistakes.

import { make, makeButton, part } from "./dom.js";
import { word } from "./settings.js";

/** @import { MistakeView, ReviewView } from "./protocol.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {number[]} shares White's share of the point in each position. */
function drawGraph(shares) {
  const last = shares.length - 1;
  const curve = shares.map((share, ply) => `${ply},${1 - share}`);
  const area = document.createElementNS(SVG, "polygon");
  area.setAttribute("points", [...curve, `${last},1`, "0,1"].join(" "));
  const graph = document.createElementNS(SVG, "svg");
  graph.setAttribute("viewBox", `0 0 ${last} 1`);
  graph.setAttribute("preserveAspectRatio", "none");
  graph.role = "img";
  graph.ariaLabel = word("web-graph");
  graph.append(area);
  return graph;
}

/**
 * @param {ReviewView} review
 * @param {(mistake: MistakeView) => void} open
 */
export function showReview({ summary, shares, mistakes }, open) {
  part("review-body").replaceChildren(
    drawGraph(shares),
    ...summary.map((line) => make("p", line)),
    ...mistakes.map((mistake) => makeButton(mistake.text, () => open(mistake))),
  );
}

/** @param {string} text */
export function showReviewNote(text) {
  part("review-body").replaceChildren(make("p", text, "quiet"));
}
