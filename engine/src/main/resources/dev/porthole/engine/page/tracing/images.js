// Records what an image showed. A blob's URL is revoked or dies with its page, so its pixels are copied.

/** @type {WeakMap<HTMLImageElement, { of: string, url: string }>} */
const copies = new WeakMap();

/** @param {HTMLImageElement} image @returns null until it has loaded or failed */
export function imageStateOf(image) {
  if (!image.complete) return null;
  const { naturalWidth: width, naturalHeight: height, currentSrc } = image;
  return isLoadedBlob(image) ? { width, height, blob: currentSrc, drawn: drawnSizeOf(image) } : { width, height };
}

/** A blob image as a data URL, if it is in the viewport. It is no larger than it is drawn. @param {HTMLImageElement} image */
export function copyOf(image) {
  const size = isLoadedBlob(image) && drawnSizeOf(image);
  if (!size) return undefined;
  const of = `${image.currentSrc} ${size}`;
  if (copies.get(image)?.of !== of) {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = size;
    canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
    try {
      copies.set(image, { of, url: canvas.toDataURL() });
    } catch {
      // Some SVG images may not be read back.
      return undefined;
    }
  }
  return copies.get(image)?.url;
}

/** @param {HTMLImageElement} image */
function isLoadedBlob(image) {
  return image.complete && image.naturalWidth > 0 && image.currentSrc.startsWith("blob:");
}

/** @param {HTMLImageElement} image */
function drawnSizeOf(image) {
  const { top, right, bottom, left, width } = image.getBoundingClientRect();
  if (width === 0 || bottom < 0 || right < 0 || top > innerHeight || left > innerWidth) return null;
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(1, devicePixelRatio * Math.max(image.width / naturalWidth, image.height / naturalHeight));
  return [Math.ceil(naturalWidth * scale), Math.ceil(naturalHeight * scale)];
}
