import { offerChoice } from "./choices.js";
import { el, fill } from "./dom.js";
import { sourceOf } from "./media.js";
import { counted } from "./words.js";

/** @import { Attempt, Box, Picture, Step, View } from "./results.js" */

/**
 * The view that shows the step's element: a click often takes its button away.
 * @param {Step} step
 */
export function firstView({ before, after, status, missingAfter }) {
  if (missingAfter) return null;
  return status === "PASSED" && before?.highlight && !after?.highlight ? before : (after ?? before);
}

/**
 * The page before or after a step, in the frame of a browser.
 * @param {Attempt} attempt
 * @param {Step} step
 * @param {(picture: Picture | null) => void} shown
 */
export function showPicture(attempt, step, shown) {
  const moments = [
    { label: "Before", view: step.before, missing: step.missingBefore, marks: [] },
    { label: "After", view: step.after, missing: step.missingAfter, marks: step.marks },
  ].filter(({ view, missing }) => view || missing);
  if (moments.length === 0) return null;

  const address = el("span", { class: "address" });
  const origin = el("span", { class: "origin-of-picture" });
  const content = el("div");
  const buttons = moments.map(({ label }) => el("button", { type: "button" }, label));
  const initial = moments.findLastIndex(({ view }) => view === firstView(step));
  offerChoice(buttons, "aria-pressed", initial, (index) => {
    const { label, view, missing, marks } = moments[index];
    const picture = view && attempt.pictures[view.picture];
    address.textContent = address.title = picture?.url ?? "";
    origin.textContent = picture && (picture.redrawn ? "Redrawn" : "Screenshot");
    origin.title = picture?.redrawn ? "Drawn from the recorded document after the scenario ended" : "";
    shown(picture);
    if (!picture) return fill(content, el("p", { class: "absent" }, el("strong", {}, "No picture"), missing));
    const image = el("img", { src: sourceOf(picture.image), alt: `The page ${label.toLowerCase()} this step` });
    const { outlines, legend } = marksIn(picture, marks);
    const highlight = marks.length === 0 && highlightOf(view, picture);
    fill(content, el("div", { class: "stage" }, image, highlight, ...outlines), legend);
  });
  const choice = el("div", { class: "switch", role: "group", "aria-label": "Moment" }, ...buttons);
  return el("div", { class: "window" }, el("div", { class: "toolbar" }, choice, address, origin), content);
}

/** @param {View} view @param {Picture} picture */
function highlightOf({ highlight }, picture) {
  if (!highlight || !picture.width) return null;
  return place(
    el("span", { class: "highlight", role: "img", "aria-label": "The matched element" }),
    highlight,
    picture,
  );
}

/** Outlines the elements that a failure is about, numbered by what is wrong with them. @param {Picture} picture @param {Step["marks"]} marks */
function marksIn(picture, marks) {
  const groups = [...Map.groupBy(marks, (mark) => mark.label)].map(([label, own], index) => {
    const number = String(index + 1);
    const boxes = own.flatMap(({ box }) => (box && isWithin(box, picture) ? [box] : []));
    const outlines = boxes.map((box) => {
      const outline = el(
        "span",
        { class: "outline", role: "img", "aria-label": label, title: label },
        el("b", {}, number),
      );
      outline.classList.toggle("low", box.y + box.height > picture.height * 0.8);
      return place(outline, box, picture);
    });
    const unseen = own.length - boxes.length;
    const count = counted(own.length, "element") + (unseen > 0 ? `, ${unseen} outside the picture` : "");
    return {
      outlines,
      row: el("li", {}, el("b", {}, number), el("span", {}, label), el("span", { class: "hint" }, count)),
    };
  });
  const rows = groups.map(({ row }) => row);
  return {
    outlines: groups.flatMap(({ outlines }) => outlines),
    legend: rows.length > 0 && el("ol", { class: "legend" }, ...rows),
  };
}

/** @param {Box} box @param {Picture} picture */
function isWithin({ x, y, width, height }, picture) {
  return x + width >= 0 && y + height >= 0 && x < picture.width && y < picture.height;
}

/** @param {HTMLElement} element @param {Box} box @param {Picture} picture */
function place(element, box, { width, height }) {
  element.style.left = `${(100 * box.x) / width}%`;
  element.style.top = `${(100 * box.y) / height}%`;
  element.style.width = `${(100 * box.width) / width}%`;
  element.style.height = `${(100 * box.height) / height}%`;
  return element;
}
