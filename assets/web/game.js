// One game on the page. The board only ever shows what the server has stored.

import { Board } from "./board.js";
import { showPlayers } from "./clocks.js";
import { make, makeButton, part } from "./dom.js";
import { positionAfter } from "./history.js";
import { showMoves } from "./moves.js";
import { Picker } from "./picker.js";
import { listen } from "./pointer.js";
import { showReview, showReviewNote } from "./review.js";
import { word } from "./settings.js";
import { knock } from "./sound.js";

/** @import { GameAction, Side, MoveView, ReviewView, Snapshot } from "./protocol.js" */
/** @import { Send } from "./types.js" */

export class GameView {
  #send;
  #board = new Board();
  #picker = new Picker([]);
  /** @type {Snapshot | undefined} */
  #game;
  #arrivedAt = 0;
  /** The plies that the board shows as played. */
  #shown = 0;
  #isFlipped = false;
  /** Whether a move has been sent, and neither stored nor refused yet. */
  #isWaiting = false;
  /** @type {"unasked" | "asked" | "shown"} */
  #review = "unasked";

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    listen(this.#board.element, {
      choose: (square) => this.#choose(square),
      pickUp: (square) => this.#pickUp(square),
      putBack: () => this.#isWaiting || this.putBack(),
    });
    part("flip").addEventListener("click", () => {
      this.#isFlipped = !this.#isFlipped;
      this.#draw();
    });
  }

  /** Forgets the game, before another is joined. */
  reset() {
    this.#game = undefined;
    this.#review = "unasked";
    this.#isFlipped = false;
  }

  /** What was on its way may have been lost. The next snapshot tells. */
  linkLost() {
    if (this.#review === "asked") this.#review = "unasked";
    this.putBack();
  }

  /** @param {Snapshot} game */
  show(game) {
    const old = this.#game;
    this.#game = game;
    this.#arrivedAt = Date.now();
    this.#showStatus(game);
    if (JSON.stringify(old?.actions) !== JSON.stringify(game.actions)) this.#showButtons(game);
    this.#askForReview(game);
    if (old?.revision === game.revision) {
      // An offer or a clock must not knock the piece out of the player's hand.
      showPlayers(game, this.#bottom(game), this.#arrivedAt);
      return;
    }
    this.#isWaiting = false;
    this.#goTo(game.moves.length);
    const played = game.moves.at(-1);
    if (old && played && game.moves.length > old.moves.length) this.#play(game, played);
  }

  /** @param {ReviewView} review */
  showReview(review) {
    this.#review = "shown";
    showReview(review, ({ ply, better }) => this.#goTo(ply, better));
  }

  /** @param {string} text */
  refused(text) {
    if (this.#review === "asked") showReviewNote(text);
    this.putBack();
  }

  putBack() {
    this.#isWaiting = false;
    this.#picker.chosen = [];
    this.#draw();
  }

  /** @param {Snapshot} game */
  #showStatus(game) {
    const lines = game.status.map((line) => make("p", line));
    const played = game.moves.at(-1);
    if (played) lines.unshift(make("p", `${word("web-last-move")} ${played.text}.`, "spoken"));
    // A screen reader reads it out whenever it is replaced.
    const status = part("status");
    const text = lines.map((line) => line.textContent).join("");
    if (text !== status.textContent) status.replaceChildren(...lines);
    part("title").textContent = game.title;
    document.title = `${game.legal.length > 0 ? "● " : ""}Damas`;
  }

  /** @param {Snapshot} game */
  #showButtons(game) {
    const buttons = game.actions.map(({ action, label, tone }) =>
      makeButton(label, () => this.#act(action), tone),
    );
    part("actions").replaceChildren(...buttons);
  }

  /** @param {Snapshot} game */
  #askForReview(game) {
    part("review").hidden = !game.hasReview;
    if (game.hasReview && this.#review === "unasked" && this.#send({ type: "review" })) {
      this.#review = "asked";
      showReviewNote(word("web-reviewing"));
    }
  }

  /** @param {GameAction} action */
  #act(action) {
    return !!this.#game && this.#send({ type: "act", revision: this.#game.revision, action });
  }

  /** @param {string} square */
  #choose(square) {
    if (this.#isWaiting) return;
    const move = this.#picker.choose(square);
    if (move) {
      this.#isWaiting = this.#act({ move: move.path });
      if (!this.#isWaiting) this.#picker.chosen = [];
    }
    this.#draw();
  }

  /** @param {string} square */
  #pickUp(square) {
    if (this.#isWaiting) return false;
    if (square === this.#picker.chosen.at(-1)) return true;
    if (!this.#picker.movers().has(square)) return false;
    this.#picker.chosen = [square];
    this.#draw();
    return true;
  }

  /**
   * @param {number} plies
   * @param {MoveView} [better] A move to point out in that position.
   */
  #goTo(plies, better) {
    const game = this.#game;
    if (!game) return;
    this.#shown = plies;
    this.#picker = new Picker(plies === game.moves.length ? game.legal : []);
    showMoves(game.moves, plies, (next) => {
      this.#goTo(next);
      if (next === plies + 1) this.#play(game, game.moves[plies]);
    });
    this.#draw(better);
  }

  /**
   * @param {Snapshot} game
   * @param {MoveView} move The one that led to the position shown.
   */
  #play(game, move) {
    this.#board.animate(move, positionAfter(game, this.#shown - 1));
    knock(move);
  }

  /**
   * @param {Snapshot} game
   * @returns {Side}
   */
  #bottom(game) {
    if (!this.#isFlipped) return game.bottom;
    return game.bottom === "white" ? "black" : "white";
  }

  /** @param {MoveView} [better] */
  #draw(better) {
    const game = this.#game;
    if (!game) return;
    // Beside a better move, the trail shows the move that was played in its place.
    const trail = game.moves[better ? this.#shown : this.#shown - 1];
    this.#board.layOut(game, this.#bottom(game));
    this.#board.draw(positionAfter(game, this.#shown), this.#picker, { trail, better });
    showPlayers(game, this.#bottom(game), this.#arrivedAt);
  }
}
