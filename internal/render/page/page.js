// The page's state and controls. All text goes in as text, never as markup.

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvasOf = (/** @type {string} */ id) => /** @type {HTMLCanvasElement} */ (element(id));
const inputOf = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));
const root = document.documentElement;

/** @type {Page} */
const page = JSON.parse(element("data").textContent ?? "");

const say = (/** @type {Words} */ words) => (root.lang === "ko" ? words.ko : words.en);

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @typedef {{before: Int32Array, cells: Int32Array, marks: Int32Array, rival: Int32Array | null}} Planes */

/**
 * Undoes the packer of data.go.
 * @param {Film} film
 * @returns {Promise<Planes[]>}
 */
async function unpack(film) {
  const text = atob(film.planes), packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const last = [0, 1, 2].map(() => new Int32Array(film.rows * film.cols));
  let at = 0;
  const read = (/** @type {number} */ kind) => {
    const plane = (last[kind] = last[kind].slice());
    for (let i = 0; i < plane.length; i++) {
      let zigzag = bytes[at] & 127;
      for (let scale = 128; bytes[at++] > 127; scale *= 128) zigzag += (bytes[at] & 127) * scale;
      plane[i] += zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    }
    return plane;
  };
  read(0);
  return film.frames.map((frame) => ({ before: last[0], cells: read(0), marks: read(1), rival: frame.hasRival ? read(2) : null }));
}

/** @type {Mark} */
const PLAIN = { fill: EMPTY, arrow: [0, 0], outlined: false, label: " ", note: { en: "", ko: "" } };

class Player {
  index = 0;
  chosen = -1; // the inspected cell
  timer = 0;

  /**
   * @param {Film} film
   * @param {Planes[]} planes
   */
  constructor(film, planes) {
    this.film = film;
    this.planes = planes;
    this.hasRival = film.rival.en !== "";
    element("player").hidden = false;
    element("rival-figure").hidden = element("true-title").hidden = !this.hasRival;
    element("plot-figure").hidden = film.plot.en === "";
    inputOf("slider").max = `${planes.length - 1}`;
    const differs = (/** @type {Planes} */ { cells, rival }) => rival?.findIndex((value, i) => value !== cells[i]) ?? -1;
    const parting = planes.findIndex((frame) => differs(frame) >= 0);
    if (parting >= 0) [this.index, this.chosen] = [parting, differs(planes[parting])];
    this.listen();
    this.followLink();
    this.reveal();
  }

  /** Scrolls the inspected cell into view. */
  reveal() {
    const { left, top, width, height } = this.geometry, view = /** @type {HTMLElement} */ (element("grid").parentElement);
    const x = left + (this.chosen % this.film.cols) * width, y = top + Math.floor(this.chosen / this.film.cols) * height;
    view.scrollTo(Math.min(Math.max(view.scrollLeft, x + 2 * width - view.clientWidth), x - width),
      Math.min(Math.max(view.scrollTop, y + 2 * height - view.clientHeight), y - height));
  }

  get theme() {
    return this.film.themes[root.dataset.theme ?? "light"];
  }

  get geometry() {
    const room = element("player").clientWidth;
    return geometryOf(this.film, this.hasRival && room > 540 ? room / 2 - 9 : room, inputOf("fit").checked);
  }

  listen() {
    element("previous").onclick = () => this.go(this.index - 1);
    element("next").onclick = () => this.go(this.index + 1);
    element("play").onclick = () => this.togglePlay();
    element("slider").oninput = () => this.go(inputOf("slider").valueAsNumber);
    element("fit").onchange = () => this.draw();
    element("plot").onclick = ({ offsetX }) => {
      const share = (offsetX - PLOT_LEFT) / (element("plot").clientWidth - PLOT_LEFT - PLOT_RIGHT);
      this.go(Math.round(share * (this.planes.length - 1)));
    };
    for (const id of ["grid", "rival"]) element(id).onpointermove = element(id).onpointerdown = (event) => this.point(event);
    const views = document.querySelectorAll(".scroll");
    for (const view of views) {
      view.addEventListener("scroll", () => {
        for (const other of views) other.scrollTo(view.scrollLeft, view.scrollTop);
        this.draw();
      });
    }
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.followLink());
    addEventListener("resize", () => this.draw());
  }

  followLink() {
    const linked = /^#frame=(\d+)$/.exec(location.hash);
    this.go(linked ? Number(linked[1]) - 1 : this.index);
  }

  /** @param {number} index */
  go(index) {
    clearInterval(this.timer);
    this.timer = 0;
    this.index = Math.min(Math.max(index, 0), this.planes.length - 1);
    this.draw();
  }

  togglePlay() {
    const last = this.planes.length - 1;
    if (this.timer) return this.go(this.index);
    if (this.index === last) this.index = 0;
    const advance = () => (++this.index >= last ? this.go(last) : this.draw());
    this.timer = window.setInterval(advance, Math.min(Math.max(30000 / this.planes.length, 40), 700));
    this.draw();
  }

  /** @param {PointerEvent} event */
  point({ offsetX, offsetY }) {
    const { left, top, width, height } = this.geometry;
    this.choose(Math.floor((offsetY - top) / height), Math.floor((offsetX - left) / width));
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  choose(row, col) {
    const { rows, cols } = this.film;
    if (row < 0 || row >= rows || col < 0 || col >= cols || row * cols + col === this.chosen) return;
    this.chosen = row * cols + col;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { cols } = this.film, all = this.planes.length;
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    const step = { ArrowRight: 1, ArrowLeft: -1, PageDown: 10, PageUp: -10, End: all, Home: -all }[event.key];
    const pressesAControl = event.target instanceof HTMLButtonElement || event.target === element("fit");
    if (event.shiftKey && move && this.chosen < 0) this.choose(0, 0);
    else if (event.shiftKey && move) this.choose(Math.floor(this.chosen / cols) + move[0], (this.chosen % cols) + move[1]);
    else if (step) this.go(this.index + step);
    else if (event.key === " " && !pressesAControl) this.togglePlay();
    else return;
    if (event.shiftKey) this.reveal();
    event.preventDefault();
  }

  /** @param {number} value */
  symbol(value) {
    return this.film.symbols?.[value] ?? `${value}`;
  }

  /** Fills the placeholders of the inspected cell's note, as notes.go does. */
  note() {
    const { film, chosen } = this, { before, cells, marks, rival } = this.planes[this.index];
    if (chosen < 0) return say({ en: "Point at a cell, or tap it, to inspect it.", ko: "칸에 마우스를 올리거나 누르면 설명이 나옵니다." });
    const filled = say(film.marks[marks[chosen]].note).replace(/\{now\}|\{(plus )?(-?\d+),(-?\d+)\/(\d+)\}/g, (_, plus, down, right, divisor) => {
      if (!divisor) return `${cells[chosen]}`;
      const value = Math.trunc(before[chosen + Number(down) * film.cols + Number(right)] / Number(divisor));
      return !plus ? `${value}` : value ? ` + ${value}` : "";
    });
    const theirs = rival && rival[chosen] !== cells[chosen] ? `. ${say(film.rival)}: ${this.symbol(rival[chosen])}` : "";
    return `(${film.top + Math.floor(chosen / film.cols)}, ${film.left + (chosen % film.cols)}): ${filled}${theirs}`;
  }

  draw() {
    const { film, index, theme, geometry } = this, { before, cells, marks, rival } = this.planes[index];
    element("caption").textContent = say(film.frames[index].caption);
    element("note").textContent = this.note();
    element("play").textContent = say(this.timer ? { en: "Pause", ko: "정지" } : { en: "Play", ko: "재생" });
    element("link").textContent = `${say({ en: "Link to frame", ko: "이 프레임 링크" })} ${index + 1} / ${this.planes.length}`;
    element("link").setAttribute("href", `#frame=${index + 1}`);
    element("fit-label").hidden = !geometry.overflows;
    inputOf("slider").valueAsNumber = index;
    const shown = Array.from(cells, (value, i) => ({
      value, mark: film.marks[marks[i]], changed: value !== before[i], chosen: i === this.chosen, wrong: rival !== null && rival[i] !== value,
    }));
    drawGrid(canvasOf("grid"), film, theme, geometry, shown);
    if (this.hasRival) this.drawRival(shown);
    if (film.plot.en) drawPlot(canvasOf("plot"), theme, Math.min(element("player").clientWidth, 760), film.frames.map((f) => f.total), index);
  }

  /** @param {Cell[]} shown the true cells */
  drawRival(shown) {
    const { rival } = this.planes[this.index];
    element("rival-title").textContent = say(this.film.rival) + (rival ? "" : say({ en: ": no grid at this frame", ko: ": 이 프레임의 격자 없음" }));
    const zeroIsBlank = shown.some((cell) => cell.value === 0 && cell.mark.label === PLAIN.label);
    const labelOf = (/** @type {number} */ value) => (value === 0 && zeroIsBlank ? PLAIN.label : this.symbol(value));
    const theirs = shown.map((cell, i) => {
      if (!rival) return { mark: PLAIN, value: 0 };
      const mark = cell.wrong ? { ...cell.mark, fill: cell.mark.fill === HEAT ? HEAT : EMPTY, label: labelOf(rival[i]) } : cell.mark;
      return { ...cell, mark, value: rival[i], changed: false };
    });
    drawGrid(canvasOf("rival"), this.film, this.theme, this.geometry, theirs);
  }

  drawLegend() {
    const { film, theme } = this;
    const keys = film.legend.map((mark) => make("li", drawKey(theme, { mark, value: 0 }), say(mark.note)));
    keys.push(make("li", drawKey(theme, { mark: PLAIN, value: 0, changed: true }), say({ en: "just changed", ko: "방금 바뀐 칸" })));
    if (this.hasRival) keys.push(make("li", drawKey(theme, { mark: PLAIN, value: 0, wrong: true }), say({ en: "differs", ko: "서로 다른 칸" })));
    if (film.hottest) keys.unshift(make("li", "1", drawHeatScale(theme), `${film.hottest}`));
    if (film.inset) keys.push(make("li", drawInset(theme, film.inset.box), say(film.inset.caption)));
    element("legend").replaceChildren(...keys);
    element("plot-title").textContent = say(film.plot);
  }
}

/** @type {Player | undefined} */
let player;

/** Redraws all that depends on the language or the theme. */
function refresh() {
  document.title = element("title").textContent = say(page.title);
  for (const labelled of document.querySelectorAll("[data-en]")) labelled.textContent = labelled.getAttribute(`data-${root.lang}`);
  element("report").replaceChildren(...page.sections.flatMap(({ title, body, code }) => [make("h3", say(title)), make(code ? "pre" : "p", say(body))]));
  player?.drawLegend();
  player?.draw();
}

element("language").onclick = () => {
  root.lang = root.lang === "ko" ? "en" : "ko";
  refresh();
};
element("theme").onclick = () => {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  refresh();
};
root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
refresh();

if (page.film) {
  const { film } = page;
  unpack(film).then((planes) => {
    player = new Player(film, planes);
    refresh();
  });
}
