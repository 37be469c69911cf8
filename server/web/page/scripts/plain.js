// The plain mode: real text in a live region, and an input labelled with the prompt. screen.js has the same methods.

import { element, preferences } from "./page.js";

const MOST_LINES = 1000;
const [SMALLEST, USUAL, LARGEST] = [16, 18, 48];

export class Plain {
  size = { columns: 80, rows: 24 };
  #lines = element("lines");
  #answer = element("answer");
  #decoder = new TextDecoder();
  #unfinished = ""; // the text after the last line's end, which is a prompt
  #prompt = null; // its place in the live region, where it is heard but not seen

  constructor(socket) {
    this.stepSize(0);
    element("answer-form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (!socket.isOpen) return;
      socket.type(`${this.#answer.value}\n`);
      if (this.#prompt) {
        this.#prompt.className = "answered";
        if (this.#answer.type !== "password") this.#prompt.firstChild.appendData(this.#answer.value);
        this.#prompt = null;
      }
      this.#answer.value = "";
    });
    // The input keeps the focus if it has it, and a phone's keyboard stays as it is.
    element("send").addEventListener("mousedown", (event) => event.preventDefault());
    new ResizeObserver(() => this.#scroll()).observe(this.#lines);
  }

  show(shown) {
    element("plain").hidden = !shown;
  }

  focus() {
    this.#answer.focus();
  }

  begin() {
    this.#prompt?.remove();
    [this.#decoder, this.#unfinished, this.#prompt] = [new TextDecoder(), "", null];
  }

  write(bytes) {
    const wasPrompt = Boolean(this.#unfinished);
    const text = this.#decoder.decode(bytes, { stream: true }).replaceAll("\r", "");
    const lines = (this.#unfinished + text).split("\n");
    this.#unfinished = lines.pop();
    if (wasPrompt && text.startsWith("\n")) lines.shift(); // it is here already if it was answered, or is asked again
    this.#prompt?.remove();
    for (const line of lines) this.#add(line);
    this.#prompt = this.#unfinished ? this.#add(this.#unfinished, "unseen") : null;
    if (this.#prompt) element("prompt").textContent = this.#unfinished.replace(/[\s>:]+$/, "") || "Your answer";
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.firstChild.remove();
    this.#scroll();
  }

  follow({ secret }) {
    if (this.#answer.type === "password" && !secret) this.#answer.value = ""; // never unmask half a password
    this.#answer.type = secret ? "password" : "text";
  }

  stepSize(direction) {
    const was = Number(preferences.get("plain-size")) || USUAL;
    const size = Math.max(SMALLEST, Math.min(was + 2 * direction, LARGEST));
    preferences.set("plain-size", size);
    element("plain").style.fontSize = `${size / 16}rem`;
    return size !== was;
  }

  #add(text, className = "") {
    return this.#lines.appendChild(Object.assign(document.createElement("p"), { textContent: text, className }));
  }

  #scroll() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}
