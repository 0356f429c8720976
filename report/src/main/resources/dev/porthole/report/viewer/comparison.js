// An image check attaches one PNG of three pictures in a row, named as in "cart (baseline, actual, difference).png".
import { offerChoice } from "./choices.js";
import { el, fill } from "./dom.js";
import { captionOf, sourceOf } from "./media.js";

/** @import { Media } from "./results.js" */

const NAME = /^(.*) \((\w+), (\w+), (difference)\)\.png$/s;
const PNG_IN_BASE64 = /^iVBORw0KGg[\w+/]{22}/;
/** Between the pictures, as ImageDiff leaves it. */
const GAP = 16;

/** @param {Media} media */
export function isComparison({ name, data }) {
  return NAME.test(name) && PNG_IN_BASE64.test(data);
}

/** Fits the column, and opens at full size over the whole window. @param {Media} media */
export function showComparison(media) {
  const open = el("button", { type: "button", class: "action" }, "Full size");
  const close = el("button", { type: "button", class: "action" }, "Close");
  const dialog = el("dialog", { class: "full", "aria-label": "The comparison at full size" });
  open.onclick = () => {
    fill(dialog, figureOf(media, close));
    dialog.showModal();
    close.focus();
  };
  close.onclick = () => dialog.close();
  return el("div", {}, figureOf(media, open), dialog);
}

/** @param {Media} media @param {HTMLElement} action */
function figureOf(media, action) {
  const [, name, ...words] = /** @type {RegExpExecArray} */ (NAME.exec(media.name));
  const labels = words.map((word) => word[0].toUpperCase() + word.slice(1));
  const whole = widthOf(media);
  const width = (whole - 2 * GAP) / 3;
  /** @param {number} index */
  const paneOf = (index) => {
    const image = el("img", { src: sourceOf(media), alt: `${labels[index]} picture`, draggable: "false" });
    image.style.width = `${(100 * whole) / width}%`;
    image.style.marginLeft = `${(-100 * index * (width + GAP)) / width}%`;
    return el("div", { class: "pane" }, image);
  };
  /** @param {number} index */
  const labelled = (index) => el("div", {}, el("p", { class: "side" }, labels[index]), paneOf(index));
  const modes = [
    { name: "Slider", build: () => sliderOf(paneOf(0), paneOf(1), labels) },
    { name: "Side by side", build: () => [scrolling(el("div", { class: "pair" }, labelled(0), labelled(1)))] },
    { name: "Difference", build: () => [scrolling(labelled(2))] },
  ];

  const content = el("div");
  const buttons = modes.map((mode) => el("button", { type: "button" }, mode.name));
  offerChoice(buttons, "aria-pressed", 0, (index) => fill(content, ...modes[index].build()));
  const views = el("div", { class: "switch", role: "group", "aria-label": "View" }, ...buttons);
  const toolbar = el("div", { class: "toolbar" }, views, action);
  const figure = el("figure", { class: "media comparison" }, captionOf(media, name), toolbar, content);
  figure.style.setProperty("--width", `${width}px`);
  return figure;
}

/** From the PNG's header. @param {Media} media */
function widthOf({ data }) {
  const header = new DataView(Uint8Array.from(atob(data.slice(0, 32)), (each) => each.charCodeAt(0)).buffer);
  return header.getUint32(16);
}

/** @param {HTMLElement} content */
function scrolling(content) {
  return el("div", { class: "pictures", role: "group", "aria-label": "Pictures", tabindex: "0" }, content);
}

/** @param {HTMLElement} left @param {HTMLElement} right @param {string[]} labels */
function sliderOf(left, right, [leftLabel, rightLabel]) {
  const stack = el("div", { class: "stack" }, left, right);
  const slider = el("input", { type: "range", "aria-label": `${leftLabel} against ${rightLabel.toLowerCase()}` });
  const split = () => stack.style.setProperty("--split", `${slider.value}%`);
  const pictures = scrolling(stack);
  slider.oninput = () => {
    split();
    // The dividing line stays in view of a picture that is wider than the window.
    pictures.scrollLeft = (slider.valueAsNumber / 100) * (pictures.scrollWidth - pictures.clientWidth);
  };
  split();
  // A finger scrolls the picture instead.
  stack.onpointerdown = stack.onpointermove = ({ buttons, pointerType, clientX }) => {
    if (buttons !== 1 || pointerType === "touch") return;
    const { x, width } = stack.getBoundingClientRect();
    slider.value = String((100 * (clientX - x)) / width);
    split();
  };
  const sides = el(
    "div",
    { class: "sides" },
    el("p", { class: "side" }, leftLabel),
    slider,
    el("p", { class: "side" }, rightLabel),
  );
  return [sides, pictures];
}
