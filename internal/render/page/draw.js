// Draws grids, keys and the plot on canvases. It keeps no state; page.js does.
"use strict";

/**
 * The data that data.go writes.
 * @typedef {{en: string, ko: string}} Words
 * @typedef {{fill: number, arrow: number[], outlined: boolean, label: string, note: Words}} Mark
 * @typedef {{line: string, outline: string, fills: string[][], heat: string[][]}} Theme
 * @typedef {{caption: Words, total: number, hasRival?: boolean}} Frame
 * @typedef {{rows: number, cols: number, top: number, left: number, widest: number, hottest: number, plot: Words,
 *   rival: Words, symbols: Record<number, string> | null,
 *   inset: {box: number[], caption: Words} | null, legend: Mark[], themes: Record<string, Theme>,
 *   marks: Mark[], frames: Frame[], planes: string}} Film
 * @typedef {{title: Words, sections: {title: Words, body: Words, code: boolean}[], film: Film | null}} Page
 *
 * What is drawn.
 * @typedef {{mark: Mark, value: number, changed?: boolean, wrong?: boolean, chosen?: boolean}} Cell
 * @typedef {{width: number, height: number, left: number, top: number}} Geometry a cell's size, and the grid's corner
 */

const EMPTY = 0, HEAT = 1, DEVICE = 2, HUE = 4;
const WRONG = "#e0005a";

/**
 * Clears a canvas to a size in CSS pixels, sharp on a dense screen.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function surface(canvas, width, height) {
  const density = Math.min(devicePixelRatio, Math.sqrt(12e6 / (width * height))); // phones refuse a larger canvas
  const wide = Math.round(width * density), high = Math.round(height * density);
  if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width, height);
  return Object.assign(pen, { textAlign: "center", textBaseline: "middle", font: "14px system-ui, sans-serif" });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} colour
 * @param {number[]} corners x and y in turn
 */
function triangle(pen, colour, ...corners) {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let i = 0; i < 6; i += 2) pen.lineTo(corners[i], corners[i + 1]);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Theme} theme
 * @param {number} hottest
 * @param {Cell} cell
 * @param {Geometry} box the cell's own
 */
function drawCell(pen, theme, hottest, { mark, value, changed }, { left, top, width, height }) {
  const hot = mark.fill === HEAT && value > 0;
  const level = Math.floor(Math.sqrt(Math.min(value / hottest, 1)) * (theme.heat.length - 1));
  const [ground, ink] = hot ? theme.heat[level] : theme.fills[mark.fill];
  const gap = height > 8 ? 1 : 0;
  pen.fillStyle = ground;
  pen.fillRect(left + gap, top + gap, width - gap, height - gap);
  if (height < 16) return; // too small for anything but its colour
  const x = left + (width + 1) / 2, y = top + (height + 1) / 2, blank = mark.label === " ";
  pen.fillStyle = ink;
  if (!blank) pen.fillText(mark.label || String(value), x, y + 1);
  const [down, right] = mark.arrow;
  if (down || right) {
    const size = blank ? 5 : height / 9;
    const tipX = x + right * (blank ? 3 : width / 2 - 1.5), tipY = y + down * (blank ? 3 : height / 2 - 1.5);
    const baseX = tipX - right * size * 1.2, baseY = tipY - down * size * 1.2;
    triangle(pen, ink, tipX, tipY, baseX + down * size, baseY + right * size, baseX - down * size, baseY - right * size);
  }
  if (changed) pen.fillRect(left + 4, top + 4, height / 11, height / 11);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Theme} theme
 * @param {Cell} cell
 * @param {Geometry} box
 * @param {(down: number, right: number) => boolean} joins whether a neighbour shares the outline
 */
function drawBorders(pen, theme, cell, { left, top, width, height }, joins) {
  pen.fillStyle = theme.outline;
  for (const far of cell.mark.outlined ? [0, 1] : []) {
    if (!joins(2 * far - 1, 0)) pen.fillRect(left - 1, top - 1 + far * height, width + 3, 3);
    if (!joins(0, 2 * far - 1)) pen.fillRect(left - 1 + far * width, top - 1, 3, height + 3);
  }
  if (cell.wrong) Object.assign(pen, { strokeStyle: WRONG, lineWidth: 3 }).strokeRect(left + 2, top + 2, width - 3, height - 3);
  if (cell.chosen) Object.assign(pen, { strokeStyle: theme.fills[DEVICE][0], lineWidth: 2 }).strokeRect(left, top, width + 1, height + 1);
}

/**
 * Cells are as large as the room allows, but stay legible unless the grid must fit.
 * @param {Film} film
 * @param {number} room the width in CSS pixels
 * @param {boolean} fit
 * @returns {Geometry & {overflows: boolean}}
 */
function geometryOf(film, room, fit) {
  const digits = (/** @type {number} */ first, /** @type {number} */ count) => Math.max(`${first}`.length, `${first + count - 1}`.length);
  const left = 7 * digits(film.top, film.rows) + 8;
  const aspect = Math.max(1, (8 * film.widest + 14) / 36, (7 * digits(film.left, film.cols)) / 30);
  const snug = Math.min((room - left - 3) / film.cols / aspect, (innerHeight * 0.76 - 20) / film.rows, 44);
  const height = Math.max(fit ? 2 : 24, Math.floor(snug));
  return { width: Math.floor(height * aspect), height, left, top: 18, overflows: snug < 24 };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Film} film
 * @param {Theme} theme
 * @param {Geometry} geometry
 * @param {Cell[]} cells
 */
function drawGrid(canvas, film, theme, { width, height, left, top }, cells) {
  const { rows, cols } = film;
  const pen = surface(canvas, left + cols * width + 3, top + rows * height + 3);
  const boxOf = (/** @type {number} */ i) => ({ left: left + (i % cols) * width, top: top + Math.floor(i / cols) * height, width, height });
  pen.fillStyle = theme.line;
  pen.fillRect(left, top, cols * width + 1, rows * height + 1);
  Object.assign(pen, { fillStyle: theme.fills[EMPTY][1], font: "11px system-ui, sans-serif" });
  const every = Math.ceil(20 / height);
  for (let col = 0; col < cols; col += every) pen.fillText(`${film.left + col}`, left + (col + 0.5) * width, 9);
  for (let row = 0; row < rows; row += every) pen.fillText(`${film.top + row}`, left / 2 - 1, top + (row + 0.5) * height + 1);
  pen.font = `${Math.min(15, height * 0.44)}px system-ui, sans-serif`;
  // Only what is scrolled into view, which keeps a 50×50 room quick to scrub.
  const view = /** @type {HTMLElement} */ (canvas.parentElement);
  const [fromX, fromY] = [view.scrollLeft - 3 * width, view.scrollTop - 3 * height];
  const [toX, toY] = [fromX + view.clientWidth + 5 * width, fromY + view.clientHeight + 5 * height];
  cells.forEach((cell, i) => {
    const box = boxOf(i);
    if (box.left >= fromX && box.left <= toX && box.top >= fromY && box.top <= toY) drawCell(pen, theme, film.hottest, cell, box);
  });
  cells.forEach((cell, i) => {
    if (!cell.mark.outlined && !cell.wrong && !cell.chosen) return;
    drawBorders(pen, theme, cell, boxOf(i), (down, right) => {
      const col = (i % cols) + right;
      return col >= 0 && col < cols && Boolean(cells[i + down * cols + right]?.mark.outlined);
    });
  });
}

/**
 * @param {Theme} theme
 * @param {Cell} cell
 */
function drawKey(theme, cell) {
  const canvas = document.createElement("canvas"), pen = surface(canvas, 29, 29);
  const box = { left: 1, top: 1, width: 26, height: 26 };
  pen.fillStyle = theme.line;
  pen.fillRect(1, 1, 27, 27);
  drawCell(pen, theme, 1, cell, box);
  drawBorders(pen, theme, cell, box, () => false);
  return canvas;
}

/** @param {Theme} theme */
function drawHeatScale(theme) {
  const canvas = document.createElement("canvas"), pen = surface(canvas, 2 * theme.heat.length, 14);
  theme.heat.forEach(([ground], level) => Object.assign(pen, { fillStyle: ground }).fillRect(2 * level, 0, 3, 14));
  return canvas;
}

/**
 * @param {Theme} theme
 * @param {number[]} box top, left, bottom and right, from -1 to 1
 */
function drawInset(theme, box) {
  const canvas = document.createElement("canvas"), pen = surface(canvas, 64, 64);
  const [top, left, bottom, right] = box.map((position) => (position + 1) * 32);
  Object.assign(pen, { fillStyle: theme.fills[EMPTY][0] }).fillRect(0, 0, 64, 64);
  Object.assign(pen, { fillStyle: theme.fills[HUE][0] }).fillRect(left, top, Math.max(right - left, 4), Math.max(bottom - top, 4));
  Object.assign(pen, { fillStyle: theme.fills[EMPTY][1] }).fillRect(0, 32, 64, 1);
  pen.fillRect(32, 0, 1, 64);
  return canvas;
}

const PLOT_LEFT = 64, PLOT_RIGHT = 8;

/**
 * Plots the totals from 0 up, with a dot at the current frame.
 * @param {HTMLCanvasElement} canvas
 * @param {Theme} theme
 * @param {number} width
 * @param {number[]} totals
 * @param {number} current
 */
function drawPlot(canvas, theme, width, totals, current) {
  const pen = surface(canvas, width, 110), most = Math.max(1, ...totals);
  const x = (/** @type {number} */ i) => PLOT_LEFT + (i / Math.max(totals.length - 1, 1)) * (width - PLOT_LEFT - PLOT_RIGHT);
  const y = (/** @type {number} */ total) => 100 - (total / most) * 90;
  Object.assign(pen, { textAlign: "right", font: "11px system-ui, sans-serif" });
  for (const total of [0, most]) {
    Object.assign(pen, { fillStyle: theme.fills[EMPTY][1] }).fillText(`${total}`, PLOT_LEFT - 8, y(total));
    Object.assign(pen, { fillStyle: theme.line }).fillRect(PLOT_LEFT, y(total), width - PLOT_LEFT - PLOT_RIGHT, 1);
  }
  Object.assign(pen, { strokeStyle: theme.fills[HUE][0], fillStyle: theme.outline, lineWidth: 2 }).beginPath();
  totals.forEach((total, i) => pen.lineTo(x(i), y(total)));
  pen.stroke();
  pen.beginPath();
  pen.arc(x(current), y(totals[current]), 4, 0, 2 * Math.PI);
  pen.fill();
}
