// Draws only the rows, and the columns, that are in a box's viewport or the window's.

/**
 * @param {HTMLElement} box
 * @param {{ rows: number, columns?: number, cell: (row: number, column: number) => string, withWindow?: boolean }} list
 */
globalThis.virtualList = (box, { rows, columns = 1, cell, withWindow = false }) => {
  const [height, width] = [30, 120];
  const area = box.appendChild(document.createElement("div"));
  area.style.cssText = `position: relative; height: ${rows * height}px; width: ${columns * width}px`;
  /** @type {(parent: Element, first: number, last: number, create: (index: number) => HTMLElement) => void} */
  const keep = (parent, first, last, create) => {
    const drawn = new Map(Array.from(parent.children, (child) => [Number(child.getAttribute("data-index")), child]));
    for (const [index, child] of drawn) if (index < first || index > last) child.remove();
    for (let index = first; index <= last; index++) {
      if (!drawn.has(index)) parent.appendChild(create(index)).setAttribute("data-index", String(index));
    }
  };
  /** @type {(role: string, css: string, html?: string) => HTMLElement} */
  const part = (role, css, html = "") => {
    const element = Object.assign(document.createElement("div"), { innerHTML: html });
    element.setAttribute("role", role);
    element.style.cssText = `position: absolute; height: ${height}px; ${css}`;
    return element;
  };
  function draw() {
    const top = withWindow ? Math.max(0, -area.getBoundingClientRect().top) : box.scrollTop;
    const lastRow = Math.min(rows - 1, Math.floor((top + (withWindow ? innerHeight : box.clientHeight)) / height));
    keep(area, Math.floor(top / height), lastRow, (row) => part("row", `top: ${row * height}px; width: 100%`));
    const lastColumn = Math.min(columns - 1, Math.floor((box.scrollLeft + box.clientWidth) / width));
    for (const row of area.children) {
      keep(row, Math.floor(box.scrollLeft / width), lastColumn, (column) =>
        part("cell", `left: ${column * width}px; width: ${width}px`, cell(Number(row.getAttribute("data-index")), column)),
      );
    }
  }
  (withWindow ? window : box).addEventListener("scroll", draw);
  draw();
};
