// How a hook in the page's own world tells components.js about an element. The worlds share only DOM events.

const { CustomEvent, FocusEvent } = globalThis;
// `document.open()` removes the window's listeners, and leaves this target's.
const dispatch = performance.dispatchEvent.bind(performance);

/** @type {(type: string, subject: Element | null, detail?: string) => void} */
export function tell(type, subject, detail) {
  // A node in `detail` reaches no other world. Where there is only one, `relatedTarget` may be replaced by its host.
  const pointing = new FocusEvent("porthole-subject", { relatedTarget: subject });
  /** @type {any} */ (pointing).subject = subject;
  dispatch(pointing);
  dispatch(new CustomEvent(type, { detail }));
}
