// Loaded into Playwright's driver, ahead of it, for two things about its standard input.

const node = Reflect.get(globalThis, "process");
const { Buffer } = node.getBuiltinModule("buffer");
const LENGTH_BYTES = 4;
const CLOSING_MS = 4000;

/**
 * Playwright copies all that it has of a message at each chunk, which takes half a minute for 40 MB.
 * @param {(data: Uint8Array) => void} listener
 */
function inWholeMessages(listener) {
  /** @type {Uint8Array[]} */
  let chunks = [];
  let size = 0;
  let wanted = LENGTH_BYTES;
  return (/** @type {Uint8Array} */ chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    if (size < wanted) return;
    const data = Buffer.concat(chunks);
    let end = 0;
    for (;;) {
      wanted = LENGTH_BYTES + (size < LENGTH_BYTES ? 0 : data.readUInt32LE(end));
      if (size < wanted) break;
      end += wanted;
      size -= wanted;
    }
    chunks = [data.subarray(end)];
    if (end > 0) listener(data.subarray(0, end));
  };
}

const on = node.stdin.on.bind(node.stdin);
node.stdin.on = (/** @type {string} */ event, /** @type {(data: Uint8Array) => void} */ listener) =>
  on(event, event === "data" ? inWholeMessages(listener) : listener);

// The input also ends when the JVM is killed, and then no one else would remove the scratch directory, which is the one
// that this file was copied to.
on("close", () => {
  node.on("exit", () =>
    node.getBuiltinModule("fs").rmSync(new URL(".", import.meta.url), { recursive: true, force: true, maxRetries: 3 }),
  );
  // Playwright would give a browser that hangs half a minute. On exit it kills what is left.
  setTimeout(() => node.exit(), CLOSING_MS);
});
