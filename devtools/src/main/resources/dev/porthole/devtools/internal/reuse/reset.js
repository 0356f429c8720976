/**
 * Has the page, as its last act, empty what only a document of its origin can reach. Sooner would not do: its promises
 * still go on when its scripts are off. It runs in the engine's world, whose built-ins the page cannot replace.
 * @param {string} expected the origin that the session visited
 * @param {() => void} emptied
 * @returns {Promise<boolean>} whether that can work, and no permission has been decided, which nothing could undo
 */
export async function reset(expected, emptied) {
  if (origin !== expected) return false;
  addEventListener("pagehide", (event) => {
    if (!event.isTrusted) return;
    window.name = "";
    if (origin !== "null") {
      sessionStorage.clear();
      localStorage.clear();
    }
    emptied();
  });
  // Only a secure context can ask.
  if (origin === "null" || !isSecureContext) return true;
  const asked = [
    "camera",
    "clipboard-read",
    "geolocation",
    "idle-detection",
    "local-fonts",
    "microphone",
    "midi",
    "notifications",
    "window-management",
  ];
  const queries = asked.map((name) => navigator.permissions.query({ name: /** @type {PermissionName} */ (name) }));
  const answers = await Promise.allSettled(queries);
  return answers.every((answer) => answer.status === "rejected" || answer.value.state === "prompt");
}
