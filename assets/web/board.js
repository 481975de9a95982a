// The squares and the pieces: drawing them, naming them, and moving the focus among them.

import { make, part } from "./dom.js";
import { word } from "./settings.js";

/** @import { Side, MoveView, PieceView, Snapshot } from "./protocol.js" */
/** @import { Position } from "./types.js" */
/** @import { Picker } from "./picker.js" */

const HOP_MS = 170;

/** @type {Record<string, [right: number, down: number]>} */
const ARROWS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {PieceView} piece */
function drawPiece({ color, king }) {
  return make("span", "", `piece ${color} ${king ? "king" : "man"}`);
}

export class Board {
  element = part("board");
  /** @type {Map<string, { button: HTMLButtonElement, column: number, row: number }>} */
  #squares = new Map();
  #layout = "";

  constructor() {
    this.element.addEventListener("keydown", (event) => this.#moveFocus(event));
    this.element.addEventListener("focusin", ({ target }) => {
      // The board is one stop for the Tab key, and the arrow keys move within it.
      for (const { button } of this.#squares.values()) button.tabIndex = button === target ? 0 : -1;
    });
  }

  /**
   * Makes the squares, unless they are there already.
   * @param {Snapshot} game
   * @param {Side} bottom
   */
  layOut(game, bottom) {
    const layout = JSON.stringify([bottom, game.squares.map(({ name }) => name)]);
    if (layout === this.#layout) return;
    this.#layout = layout;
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
      const isOnEdge = column === 0 || row === last;
      button.dataset.square = name;
      button.dataset.corner = game.isNumeric || isOnEdge ? name : "";
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      button.tabIndex = name === cells.at(-1)?.name ? 0 : -1;
      this.#squares.set(name, { button, column, row });
    }
    this.element.style.setProperty("--size", String(game.size));
    this.element.replaceChildren(...[...this.#squares.values()].map(({ button }) => button));
  }

  /**
   * @param {Position} position
   * @param {Picker} picker
   * @param {{ trail?: MoveView, better?: MoveView }} marks
   */
  draw(position, picker, { trail, better }) {
    const movers = picker.movers();
    const destinations = picker.destinations();
    const inHand = position.get(picker.chosen[0]);
    for (const [name, { button }] of this.#squares) {
      const piece = position.get(name);
      const isChosen = picker.chosen.includes(name);
      button.className = "square";
      button.classList.toggle("trail", trail?.path.includes(name) ?? false);
      button.classList.toggle("better", better?.path.includes(name) ?? false);
      button.classList.toggle("movable", movers.has(name));
      button.classList.toggle("chosen", isChosen);
      button.classList.toggle("destination", destinations.has(name));
      button.replaceChildren(...(piece ? [drawPiece(piece)] : []));
      // The piece itself stays until the server has stored its move.
      if (!piece && inHand && name === picker.chosen.at(-1)) {
        const ghost = drawPiece(inHand);
        ghost.classList.add("ghost");
        button.append(ghost);
      }
      const content = piece ? `web-${piece.color}-${piece.king ? "king" : "man"}` : "web-empty";
      const label = [name, word(content)];
      if (destinations.has(name)) label.push(word("web-destination"));
      else if (isChosen) label.push(word("web-chosen"));
      else if (movers.has(name)) label.push(word("web-can-move"));
      button.ariaLabel = label.join(", ");
    }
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
      this.#squares.get(name)?.button.append(fading);
      const fade = fading.animate({ opacity: [1, 1, 0] }, { duration: duration + HOP_MS });
      fade.onfinish = () => fading.remove();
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
