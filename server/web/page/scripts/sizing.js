// How large the terminal's letters are, and how many of them it has.

import { FitAddon } from "../vendor/addon-fit/addon-fit.mjs";
import { preferences } from "./page.js";

const LEAST = { cols: 40, rows: 18 }; // that the game can be played in
const ROOMY = { cols: 110, rows: 34 }; // beyond this, a larger window gets larger letters
const [TINY, SMALLEST, READABLE, LARGE, LARGEST] = [4, 9, 14, 22, 48];
const CELL = { width: 0.6, height: 1.2 }; // roughly, for each pixel of the font's size

export class Sizing {
  #terminal;
  #area;
  #fit = new FitAddon();
  #width = 0;

  constructor(terminal, area) {
    this.#terminal = terminal;
    this.#area = area;
    terminal.loadAddon(this.#fit);
  }

  /** Says whether there was a step left to take. */
  step(direction) {
    const was = this.#terminal.options.fontSize;
    let size = was;
    const cells = () => `${this.#terminal.cols} ${this.#terminal.rows}`;
    const before = cells();
    do {
      size += direction * Math.ceil(size / 16);
      if (size < SMALLEST || size > LARGEST) break;
      preferences.set("font-size", size);
      this.fit();
    } while (cells() === before && this.#terminal.options.fontSize === size);
    return this.#terminal.options.fontSize !== was;
  }

  /** An on-screen keyboard takes rows away, but the letters stay as they were. */
  fit({ underKeyboard = false } = {}) {
    const { clientWidth: width, clientHeight: height } = this.#area;
    if (!width) return;
    if (!underKeyboard || width !== this.#width) this.#pickFont(width, underKeyboard ? Infinity : height);
    this.#width = width;
    const { cols, rows } = this.#fit.proposeDimensions() ?? LEAST;
    this.#terminal.resize(Math.max(cols, LEAST.cols), Math.max(rows, LEAST.rows));
  }

  #pickFont(width, height) {
    const largestFor = ({ cols, rows }) => Math.floor(Math.min(width / cols / CELL.width, height / rows / CELL.height));
    const wanted = Number(preferences.get("font-size")) || Math.max(READABLE, Math.min(largestFor(ROOMY), LARGE));
    for (let size = Math.min(wanted, largestFor(LEAST) + 1); size >= TINY; size--) {
      this.#terminal.options.fontSize = size;
      const { cols, rows } = this.#fit.proposeDimensions() ?? LEAST;
      if (cols >= LEAST.cols && (rows >= LEAST.rows || height === Infinity)) return;
    }
  }
}
