// The full screen: the game's own app, in xterm.js. plain.js has the same methods.

import { Unicode11Addon } from "../vendor/addon-unicode11/addon-unicode11.mjs";
import { WebglAddon } from "../vendor/addon-webgl/addon-webgl.mjs";
import { Terminal } from "../vendor/xterm/xterm.mjs";
import { COPY, copyForGame } from "./clipboard.js";
import { Keyboard } from "./keyboard.js";
import { bell } from "./notices.js";
import { element } from "./page.js";
import { Sizing } from "./sizing.js";
import { followKeyBar, followTouches } from "./touch.js";

const touchScreen = matchMedia("(pointer: coarse)");
const BROWSERS_OWN = /^(F\d+|[-+=0lrv])$/; // with Ctrl: zoom, the address bar, reload and paste

export class Screen {
  #area = element("screen");
  #terminal;
  #sizing;
  #keyboard;
  #fieldRow = 0;

  constructor(socket) {
    const send = (keys) => socket.type(keys);
    const style = getComputedStyle(document.body);
    const terminal = (this.#terminal = new Terminal({
      allowProposedApi: true, // for the widths of emoji
      fontFamily: style.getPropertyValue("--mono"),
      macOptionClickForcesSelection: true,
      scrollback: 0,
      theme: { background: style.getPropertyValue("--ground"), foreground: style.getPropertyValue("--text") },
    }));
    this.#area.hidden = false;
    terminal.open(element("terminal"));
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
    drawWithWebgl(terminal, () => this.#fit());
    terminal.onData(send);
    terminal.onBell(bell);
    terminal.parser.registerOscHandler(COPY, (command) => (copyForGame(command), true));
    terminal.onResize(() => socket.tell({ type: "resize", ...this.size }));
    shareKeys(terminal, this.#area);

    const keyboard = (this.#keyboard = new Keyboard(send));
    followTouches(this.#area, { cellAt: (touch) => this.#cellAt(touch), send, tapped: ([, row]) => keyboard.tapped(row - 1) });
    followKeyBar(element("keys"), (key) => (send(key), keyboard.forget()));
    this.#sizing = new Sizing(terminal, this.#area);
    new ResizeObserver(() => this.#fit()).observe(this.#area);
  }

  get size() {
    return { columns: this.#terminal.cols, rows: this.#terminal.rows };
  }

  show(shown) {
    this.#area.hidden = element("keys").hidden = !shown;
    if (shown) this.#fit();
    else this.#keyboard.follow(null);
  }

  focus() {
    if (!this.#keyboard.isOpen) this.#terminal.focus();
  }

  begin() {
    this.#terminal.write("\x1bc"); // a reset, which waits its turn behind whatever is still to be drawn
  }

  write(bytes) {
    this.#terminal.write(bytes);
  }

  follow({ typing, row, secret }) {
    const wasOpen = this.#keyboard.isOpen;
    this.#fieldRow = row ?? 0;
    this.#keyboard.follow(typing && touchScreen.matches ? { row, secret } : null);
    if (wasOpen) this.focus();
    this.#keepFieldInView();
  }

  stepSize(direction) {
    return this.#sizing.step(direction);
  }

  #fit() {
    this.#sizing.fit({ underKeyboard: this.#keyboard.isOpen });
    this.#keepFieldInView();
  }

  /** Above a keyboard there may be room for fewer rows than the game needs. */
  #keepFieldInView() {
    const height = this.#cells().height;
    const field = ((this.#fieldRow + 0.5) * height) / this.#terminal.rows;
    const room = this.#area.clientHeight;
    element("terminal").style.translate = `0 ${-Math.round(Math.max(0, Math.min(field - room / 2, height - room)))}px`;
  }

  #cells() {
    return this.#area.querySelector(".xterm-screen").getBoundingClientRect();
  }

  #cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#cells();
    const nth = (share, count) => Math.max(1, Math.min(count, 1 + Math.floor(share * count)));
    return [nth((clientX - left) / width, this.#terminal.cols), nth((clientY - top) / height, this.#terminal.rows)];
  }
}

/** Without WebGL it draws with elements, which leaves fine seams between blocks. */
function drawWithWebgl(terminal, changed) {
  const webgl = new WebglAddon();
  try {
    terminal.loadAddon(webgl);
  } catch {
    return;
  }
  const giveUp = () => (watcher.disconnect(), webgl.dispose(), changed());
  // A browser that imitates a phone gives two different pixel ratios, and WebGL would draw at the wrong scale.
  const watcher = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize: real }]) => {
    if (real && Math.abs(real[0].inlineSize - contentRect.width * devicePixelRatio) > 2) giveUp();
  });
  watcher.observe(element("screen"));
  webgl.onContextLoss(giveUp);
}

/** The terminal takes the focus at the first key that is not Tab, so that Tab still leads to the page's first control. */
function shareKeys(terminal, area) {
  const { textarea } = terminal;
  textarea.inputMode = "none";
  textarea.ariaLabel = "The game's screen. For plain text that a screen reader can read, press F6 and then Enter.";
  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body || area.hidden || ["Tab", "Shift"].includes(event.key)) return;
    terminal.focus();
    if (!textarea.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
  terminal.attachCustomKeyEventHandler((event) => {
    if (event.key === "F6") {
      event.preventDefault();
      element("mode").focus();
    }
    const copies = event.ctrlKey && event.key === "c" && terminal.hasSelection();
    return !(copies || (BROWSERS_OWN.test(event.key) && (event.ctrlKey || event.key.length > 1)));
  });
}
