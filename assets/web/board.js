// The squares and the pieces: drawing them, naming them, and moving the focus among them.

import { make, part } from "./dom.js";
import { word } from "./settings.js";

/** @import { Side, MoveView, PieceView } from "./protocol.js" */
/** @import { Layout, Marks, Position } from "./types.js" */

const HOP_MS = 170;
const FILES = "abcdefghij";
/** @type {Record<string, [right: number, down: number]>} */
const ARROWS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** The marks that a square's name tells of, with their words. The first that it has counts. */
const SPOKEN_MARKS = /** @type {const} */ ([
  ["destination", "web-destination"],
  ["chosen", "web-chosen"],
  ["movable", "web-can-move"],
]);

/** @param {PieceView} piece */
export function drawPiece({ color, king }) {
  return make("span", "", `piece ${color} ${king ? "king" : "man"}`);
}

export class Board {
  element;
  #prefix;
  /** @type {Map<string, { button: HTMLButtonElement, column: number, row: number }>} */
  #squares = new Map();
  #layout = "";
  #size = 0;
  /** @type {Side} */
  #bottom = "white";
  /** @type {HTMLElement | undefined} A copy of a piece that follows the pointer, so that no redraw disturbs it. */
  #dragged;

  /** @param {string} prefix What the ids of its parts start with. */
  constructor(prefix) {
    this.#prefix = prefix;
    this.element = part(`${prefix}board`);
    this.element.addEventListener("keydown", (event) => this.#moveFocus(event));
    this.element.addEventListener("focusin", ({ target }) => {
      // The board is one stop for the Tab key, and the arrow keys move within it.
      for (const { button } of this.#squares.values()) button.tabIndex = button === target ? 0 : -1;
    });
  }

  /**
   * Makes the squares, unless they are there already.
   * @param {Layout} game
   * @param {Side} bottom
   */
  layOut(game, bottom) {
    const layout = JSON.stringify([bottom, game.squares.map(({ name, file }) => name + file)]);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.#size = game.size;
    this.#bottom = bottom;

    const last = game.size - 1;
    const cells = game.squares.map(({ name, file, rank }) => ({
      name,
      column: bottom === "white" ? file : last - file,
      row: bottom === "white" ? last - rank : rank,
    }));
    cells.sort((a, b) => a.row - b.row || a.column - b.column);
    this.#squares.clear();
    for (const { name, column, row } of cells) {
      const button = make("button");
      button.dataset.square = name;
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      button.tabIndex = name === cells.at(-1)?.name ? 0 : -1;
      this.#squares.set(name, { button, column, row });
    }
    this.element.style.setProperty("--size", String(game.size));
    this.element.replaceChildren(...[...this.#squares.values()].map(({ button }) => button));
    this.#writeCoordinates(game, bottom);
  }

  /**
   * @param {Position} position
   * @param {Marks} marks
   */
  draw(position, marks) {
    for (const [name, { button }] of this.#squares) {
      const piece = position.get(name);
      const own = Object.entries(marks).flatMap(([mark, squares]) =>
        squares.includes(name) ? mark : [],
      );
      button.className = ["square", ...own].join(" ");
      // A piece that is unchanged stays, so that its animation goes on.
      const drawn = piece && drawPiece(piece);
      if (button.firstElementChild?.className !== drawn?.className)
        button.replaceChildren(drawn ?? "");

      const content = piece ? `web-${piece.color}-${piece.king ? "king" : "man"}` : "web-empty";
      const spoken = SPOKEN_MARKS.find(([mark]) => own.includes(mark));
      button.ariaLabel = [name, word(content), ...(spoken ? [word(spoken[1])] : [])].join(", ");
    }
  }

  /**
   * Shows a piece under the pointer, within the board.
   * @param {PieceView} piece
   * @param {{ clientX: number, clientY: number }} pointer
   */
  drag(piece, { clientX, clientY }) {
    this.#dragged ??= this.element.appendChild(drawPiece(piece));
    this.#dragged.classList.add("dragged");
    const { left, top, width } = this.element.getBoundingClientRect();
    const margin = this.#dragged.offsetWidth / 2;
    const within = (/** @type {number} */ offset) =>
      Math.min(Math.max(offset, margin), width - margin);
    this.#dragged.style.translate = `${within(clientX - left)}px ${within(clientY - top)}px`;
  }

  /**
   * The square under a pointer. A light one has a name too, so that a move to it can be explained.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  squareAt({ clientX, clientY }) {
    const { left, top, width } = this.element.getBoundingClientRect();
    const last = this.#size - 1;
    const [column, row] = [clientX - left, clientY - top].map((offset) =>
      Math.floor((offset / width) * this.#size),
    );
    if (Math.min(column, row) < 0 || Math.max(column, row) > last) return undefined;
    const dark = [...this.#squares].find(([, cell]) => cell.column === column && cell.row === row);
    const [file, rank] = this.#bottom === "white" ? [column, last - row] : [last - column, row];
    return dark?.[0] ?? `${FILES[file]}${rank + 1}`;
  }

  endDrag() {
    this.#dragged?.remove();
    this.#dragged = undefined;
  }

  /**
   * Plays a move whose result has just been drawn.
   * @param {MoveView} move
   * @param {Position} before
   */
  animate({ path, captured }, before) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const cells = path.flatMap((name) => this.#squares.get(name) ?? []);
    const end = cells[cells.length - 1];
    const width = end.button.offsetWidth;
    const frames = cells.map(({ column, row }) => ({
      translate: `${(column - end.column) * width}px ${(row - end.row) * width}px`,
      zIndex: 5,
    }));
    const duration = HOP_MS * (path.length - 1);
    end.button.firstElementChild?.animate(frames, { duration });

    for (const name of captured.filter((name) => name !== path.at(-1))) {
      const taken = before.get(name);
      if (!taken) continue;
      const fading = drawPiece(taken);
      fading.classList.add("fading");
      this.#squares.get(name)?.button.append(fading);
      const fade = fading.animate({ opacity: [1, 1, 0] }, { duration: duration + HOP_MS });
      fade.onfinish = () => fading.remove();
    }
  }

  /**
   * @param {Layout} game
   * @param {Side} bottom
   */
  #writeCoordinates({ size, isNumeric }, bottom) {
    const fromLeft = isNumeric ? [] : [...Array(size).keys()];
    if (bottom === "black") fromLeft.reverse();
    part(`${this.#prefix}files`).replaceChildren(
      ...fromLeft.map((file) => make("span", FILES[file])),
    );
    part(`${this.#prefix}ranks`).replaceChildren(
      ...fromLeft.map((rank) => make("span", String(size - rank))),
    );
    if (!isNumeric) return;
    for (const [name, { column, row }] of this.#squares) {
      const isBefore = column % 2 === 1;
      const number = make("span", name, isBefore ? "number before" : "number");
      number.style.gridArea = `${row + 1} / ${isBefore ? column : column + 2}`;
      number.ariaHidden = "true";
      this.element.append(number);
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const squares = [...this.#squares.values()];
    const from = squares.find(({ button }) => button === event.target);
    const step = ARROWS[event.key];
    if (!from || !step) return;
    event.preventDefault();
    // Up and down zigzag within one pair of columns.
    const toPartner = from.column % 2 === 0 ? 1 : -1;
    const [right, down] = step;
    const column = from.column + (right || toPartner);
    squares.find((to) => to.column === column && to.row === from.row + down)?.button.focus();
  }
}
