import { shadowOf } from "../../page/dom.js";

/**
 * Drops a file on what is at a point, through open shadow roots and frames of the same origin.
 * @param {number} x
 * @param {number} y
 * @param {string} name
 * @param {string} type
 * @param {string} base64
 * @returns {"taken" | "refused" | "outside" | "foreign"}
 */
export function dropFile(x, y, name, type, base64) {
  let target = document.elementFromPoint(x, y);
  while (target) {
    const inner = shadowOf(target)?.elementFromPoint(x, y);
    if (inner && inner !== target) {
      target = inner;
    } else if (target.matches("iframe, frame")) {
      const inside = /** @type {HTMLIFrameElement} */ (target).contentDocument;
      if (!inside) return "foreign";
      const box = target.getBoundingClientRect();
      x -= box.left + target.clientLeft;
      y -= box.top + target.clientTop;
      target = inside.elementFromPoint(x, y) ?? inside.documentElement;
    } else {
      break;
    }
  }
  if (!target) return "outside";

  const element = /** @type {HTMLElement} */ (target);
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
  const init = { dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true, composed: true };
  // A page says that it takes a drag by cancelling its events.
  const cancels = (/** @type {string} */ event) => !element.dispatchEvent(new DragEvent(event, init));
  const isFileInput = element.matches("input[type=file]:enabled");

  cancels("dragenter");
  const welcome = cancels("dragover");
  if (!welcome && !isFileInput && !element.isContentEditable) {
    cancels("dragleave");
    return "refused";
  }
  if (cancels("drop")) return "taken";
  if (!isFileInput) return welcome ? "taken" : "refused";
  /** @type {HTMLInputElement} */ (element).files = dataTransfer.files;
  for (const event of ["input", "change"]) element.dispatchEvent(new Event(event, { bubbles: true }));
  return "taken";
}
