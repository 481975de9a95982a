// A game's review: the graph, the accuracy, the mistakes, and what to do next.

import { make, makeButton, part } from "./dom.js";
import { word } from "./settings.js";

/** @import { MistakeView, ReviewView } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(mistake: MistakeView) => void} open
 * @property {(mistake: MistakeView) => void} retry
 * @property {(rules: string, theme: string | null) => void} startPuzzles
 */

const SVG = "http://www.w3.org/2000/svg";

export class ReviewCard {
  #body;
  #listener;
  #progress = make("progress");
  /** Stands on the graph at the position that the board shows. */
  #cursor = document.createElementNS(SVG, "line");

  /**
   * @param {string} prefix What the ids of its parts start with.
   * @param {Listener} listener
   */
  constructor(prefix, listener) {
    this.#body = part(`${prefix}review-body`);
    this.#listener = listener;
    this.#progress.max = 100;
    this.#cursor.setAttribute("y2", "1");
  }

  /** @param {ReviewView} review */
  show({ summary, shares, mistakes, computersMistakes, puzzles }) {
    const { startPuzzles } = this.#listener;
    const computers = makeButton(word("button-computers-mistakes"), () => {
      const rows = computersMistakes.map((mistake) => this.#row(mistake));
      computers.replaceWith(...rows);
      rows[0].querySelector("button")?.focus();
    });
    this.#body.replaceChildren(
      this.#drawGraph(shares),
      ...summary.map((line) => make("p", line)),
      ...mistakes.map((mistake) => this.#row(mistake)),
      ...(computersMistakes.length > 0 ? [computers] : []),
      ...(puzzles
        ? [makeButton(puzzles.label, () => startPuzzles(puzzles.rules, puzzles.theme))]
        : []),
    );
  }

  showWaiting() {
    this.#progress.value = 0;
    this.#progress.ariaLabel = word("web-reviewing");
    this.showNote(word("web-reviewing"), this.#progress);
  }

  /** @param {number} percent */
  showProgress(percent) {
    this.#progress.value = percent;
  }

  /**
   * @param {string} text
   * @param {HTMLElement[]} more
   */
  showNote(text, ...more) {
    this.#body.replaceChildren(make("p", text, "quiet"), ...more);
  }

  /** @param {number} plies */
  mark(plies) {
    this.#cursor.setAttribute("x1", String(plies));
    this.#cursor.setAttribute("x2", String(plies));
  }

  /** @param {MistakeView} mistake */
  #row(mistake) {
    const row = make("div", "", "mistake");
    row.append(
      makeButton(mistake.text, () => this.#listener.open(mistake)),
      makeButton(word("button-try-again"), () => this.#listener.retry(mistake)),
    );
    return row;
  }

  /** @param {number[]} shares White's share of the point in each position. */
  #drawGraph(shares) {
    const last = shares.length - 1;
    const curve = shares.map((share, ply) => `${ply},${1 - share}`);
    const area = document.createElementNS(SVG, "polygon");
    area.setAttribute("points", [...curve, `${last},1`, "0,1"].join(" "));
    const graph = document.createElementNS(SVG, "svg");
    graph.setAttribute("viewBox", `0 0 ${last} 1`);
    graph.setAttribute("preserveAspectRatio", "none");
    graph.role = "img";
    graph.ariaLabel = word("web-graph");
    graph.append(area, this.#cursor);
    return graph;
  }
}
