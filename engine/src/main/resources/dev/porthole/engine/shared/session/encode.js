/**
 * Turns pictures into VP8 frames, of which the first is a key frame. Pictures of another shape are fitted in.
 * @param {string[]} jpegs in base64
 * @param {number} width 0 for that of the first picture
 * @param {number} height
 * @returns {Promise<{ width: number, height: number, frames: string[] }>} frames in base64; none if the browser cannot
 */
export async function encodeFrames(jpegs, width, height) {
  /** @param {string} text */
  const fromBase64 = (text) => {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  };
  /** @param {Uint8Array} bytes */
  const toBase64 = (bytes) => {
    let binary = "";
    for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
    return btoa(binary);
  };
  /** @param {string} jpeg */
  const decode = (jpeg) => createImageBitmap(new Blob([fromBase64(jpeg)], { type: "image/jpeg" }));

  if (width === 0) {
    const first = await decode(jpegs[0] ?? "");
    width = first.width + (first.width % 2);
    height = first.height + (first.height % 2);
    first.close();
  }
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  /** @param {string} jpeg */
  const draw = async (jpeg) => {
    const picture = await decode(jpeg);
    const scale = Math.min(1, width / picture.width, height / picture.height);
    context.fillRect(0, 0, width, height);
    context.drawImage(picture, 0, 0, picture.width * scale, picture.height * scale);
    picture.close();
  };

  /** @returns {Promise<string[]>} */
  const byVideoEncoder = async () => {
    /** @type {string[]} */
    const frames = [];
    const encoder = new VideoEncoder({
      output(chunk) {
        const bytes = new Uint8Array(chunk.byteLength);
        chunk.copyTo(bytes);
        frames.push(toBase64(bytes));
      },
      error: () => (frames.length = 0),
    });
    try {
      encoder.configure({ codec: "vp8", width, height, bitrate: 2_000_000, framerate: 10 });
      for (const [index, jpeg] of jpegs.entries()) {
        await draw(jpeg);
        const frame = new VideoFrame(canvas, { timestamp: index * 100_000 });
        encoder.encode(frame, { keyFrame: index === 0 });
        frame.close();
      }
      await encoder.flush();
      return frames;
    } finally {
      if (encoder.state !== "closed") encoder.close();
    }
  };

  // VideoEncoder exists only in secure contexts. Elsewhere, a lossy WebP picture holds exactly one VP8 key frame.
  const byWebp = async () => {
    const frames = [];
    for (const jpeg of jpegs) {
      await draw(jpeg);
      const file = await (await canvas.convertToBlob({ type: "image/webp", quality: 0.7 })).arrayBuffer();
      const view = new DataView(file);
      const VP8_CHUNK = 0x56503820;
      let at = 12;
      while (at + 8 < file.byteLength && view.getUint32(at) !== VP8_CHUNK) {
        at += 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2);
      }
      if (at + 8 >= file.byteLength) return [];
      frames.push(toBase64(new Uint8Array(file, at + 8, view.getUint32(at + 4, true))));
    }
    return frames;
  };

  const frames = typeof VideoEncoder === "function" ? await byVideoEncoder().catch(() => []) : [];
  return { width, height, frames: frames.length === jpegs.length ? frames : await byWebp() };
}
