// A phone's on-screen keyboard, which is open only while the game has a text field.
//
// Such a keyboard edits words rather than pressing keys, so it gets a real input, and each change is sent as keys.

import { element } from "./page.js";

const PADDING = " ".repeat(8); // something for Backspace to delete, or it would not be reported
const KEYS = { Enter: "\r", Tab: "\t", Escape: "\x1b", ArrowUp: "\x1b[A", ArrowDown: "\x1b[B", ArrowRight: "\x1b[C", ArrowLeft: "\x1b[D" };

export class Keyboard {
  #input = element("keyboard");
  #send;
  #sent = PADDING;
  #field = null;

  constructor(send) {
    this.#send = send;
    this.#input.addEventListener("input", () => this.#sendChange());
    this.#input.addEventListener("keydown", (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      send(KEYS[event.key]);
      this.forget();
    });
    element("type").addEventListener("click", () => this.open());
  }

  get isOpen() {
    return document.activeElement === this.#input;
  }

  /** `field` is null, or has the `row` of the game's text field and whether it is `secret`. */
  follow(field) {
    const was = this.#field;
    this.#field = field;
    this.#input.hidden = element("type").hidden = !field;
    if (!field) this.#input.blur();
    if (field?.row === was?.row && field?.secret === was?.secret) return;
    this.#input.type = field?.secret ? "password" : "text"; // which keeps a password out of the keyboard's dictionary
    this.forget();
    if (field && !was) this.open();
  }

  /** An iPhone opens it only during a tap, so a tap on the field, or on Type, asks again. */
  open() {
    if (!this.#field) return;
    this.#input.blur();
    this.#input.focus({ preventScroll: true });
    this.forget();
  }

  tapped(row) {
    if (row === this.#field?.row) this.open();
    else this.forget();
  }

  /** The caret has moved on, so the keyboard must not go back and correct what was typed before. */
  forget() {
    this.#input.value = this.#sent = PADDING;
    if (this.isOpen) this.#input.setSelectionRange(PADDING.length, PADDING.length);
  }

  #sendChange() {
    const [before, after] = [[...this.#sent], [...this.#input.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    this.#send("\x7f".repeat(before.length - same) + after.slice(same).join(""));
    this.#sent = this.#input.value;
    if (!this.#sent.startsWith(PADDING)) this.forget();
  }
}
