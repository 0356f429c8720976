/** @typedef {"aria-current" | "aria-selected" | "aria-pressed"} Marker */

/** @type {Record<string, (at: number, count: number) => number>} */
const MOVES = {
  ArrowDown: (at) => at + 1,
  ArrowRight: (at) => at + 1,
  ArrowUp: (at) => at - 1,
  ArrowLeft: (at) => at - 1,
  Home: () => 0,
  End: (_, count) => count - 1,
};

/**
 * Makes the buttons one choice: a single stop for Tab, inside which the arrow keys, Home and End choose.
 * @param {HTMLElement[]} buttons
 * @param {Marker} marker
 * @param {number} initial -1 to choose none yet
 * @param {(index: number, byUser: boolean) => void} chosen
 */
export function offerChoice(buttons, marker, initial, chosen) {
  /** @param {number} index @param {boolean} byUser */
  const choose = (index, byUser) => {
    buttons.forEach((button, each) => {
      button.setAttribute(marker, String(each === index));
      button.tabIndex = each === Math.max(0, index) ? 0 : -1;
    });
    if (index >= 0) chosen(index, byUser);
  };
  buttons.forEach((button, index) => {
    button.onclick = () => choose(index, true);
    button.onkeydown = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(MOVES, event.key)) return;
      event.preventDefault();
      const next = MOVES[event.key](index, buttons.length);
      if (!buttons[next]) return;
      choose(next, true);
      buttons[next].focus();
    };
  });
  if (buttons.length > 0) choose(initial, false);
}
