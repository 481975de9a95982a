// Taps, keys and drags on the board, all turned into squares.

/** A pointer that has moved less than this is tapping. */
const DRAG_THRESHOLD_PX = 6;

/**
 * @typedef {object} Hand
 * @property {(square: string) => void} choose
 * @property {(square: string) => boolean} pickUp Says whether a piece can be dragged from there.
 * @property {() => void} putBack
 */

/** @param {EventTarget | null} target */
function squareOf(target) {
  const button = target instanceof Element ? target.closest("[data-square]") : null;
  return button instanceof HTMLElement ? button : undefined;
}

/**
 * @param {HTMLElement} board
 * @param {Hand} hand
 */
export function listen(board, hand) {
  /** @type {{ from: HTMLElement, x: number, y: number } | undefined} */
  let press;
  let isDragging = false;

  // Enter and Space on a square are clicks too, with no count.
  board.addEventListener("click", (event) => {
    const endsDrag = isDragging && event.detail > 0;
    const square = squareOf(event.target)?.dataset.square;
    if (square && !endsDrag) hand.choose(square);
  });

  board.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hand.putBack();
  });

  board.addEventListener("pointerdown", (event) => {
    const from = squareOf(event.target);
    isDragging = false;
    press = from && event.button === 0 ? { from, x: event.clientX, y: event.clientY } : undefined;
  });

  addEventListener("pointermove", (event) => {
    if (!press) return;
    const right = event.clientX - press.x;
    const down = event.clientY - press.y;
    if (!isDragging && Math.hypot(right, down) > DRAG_THRESHOLD_PX) {
      isDragging = hand.pickUp(press.from.dataset.square ?? "");
    }
    const piece = press.from.firstElementChild;
    if (isDragging && piece instanceof HTMLElement) {
      piece.classList.add("moving");
      piece.style.translate = `${right}px ${down}px`;
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const from = press?.from;
    press = undefined;
    if (!from || !isDragging) return;
    if (from.firstElementChild instanceof HTMLElement) from.firstElementChild.style.translate = "";
    const to = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    // A piece that is dropped where it was stays chosen, as after a tap.
    if (to === from) return;
    const square = event.type === "pointerup" ? to?.dataset.square : undefined;
    if (square) hand.choose(square);
    else hand.putBack();
  }
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}
