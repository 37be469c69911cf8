// The WebSocket, which comes back by itself unless the server said goodbye. server/web/messages.py has its messages.

import { post } from "./requests.js";

const RETRY_SECONDS = [0.25, 1, 2, 4, 8];
const QUIET_SECONDS = 20; // of silence, before asking whether the server is still there
const ANSWER_SECONDS = 8;
const MOST_BYTES = 8192; // in one message
const FORBIDDEN = 403;

export class Socket {
  #events;
  #socket = null;
  #wanted = false;
  #failures = 0;
  #timer;
  #asked = false;

  /** `events` has hello(), output(bytes), message(object), dropped() and ended({ reason, refused }). */
  constructor(events) {
    this.#events = events;
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    this.close();
    this.#wanted = true;
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.tell({ type: "hello", ...this.#events.hello() });
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#retry();
    this.#after(ANSWER_SECONDS, () => this.#retry());
  }

  close() {
    this.#wanted = false;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** Keys pressed while it is down are dropped, as they were meant for a screen that may have changed. */
  type(text) {
    const bytes = new TextEncoder().encode(text);
    for (let start = 0; this.isOpen && start < bytes.length; start += MOST_BYTES) {
      this.#socket.send(bytes.subarray(start, start + MOST_BYTES));
    }
  }

  tell(message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  #receive(data) {
    this.#asked = false;
    this.#after(QUIET_SECONDS, () => this.#ask());
    if (typeof data !== "string") return this.#events.output(new Uint8Array(data));
    const message = JSON.parse(data);
    if (message.type === "goodbye") return this.#end(message);
    if (message.type === "status") this.#failures = 0;
    this.#events.message(message);
  }

  #end(goodbye) {
    this.close();
    this.#events.ended(goodbye);
  }

  /** A socket that died in a phone's sleep can look open for minutes. */
  #ask() {
    this.#asked = true;
    this.tell({ type: "ping" });
    this.#after(ANSWER_SECONDS, () => this.#retry());
  }

  #wake() {
    if (this.#wanted && !this.#socket) this.connect();
    else if (this.isOpen && !this.#asked) this.#ask();
  }

  #retry() {
    this.close();
    this.#wanted = true;
    this.#events.dropped();
    this.#after(RETRY_SECONDS[Math.min(this.#failures++, RETRY_SECONDS.length - 1)], () => this.connect());
    // A browser does not say why a WebSocket was refused, so the same guards are asked by HTTP.
    if (this.#failures !== 2) return;
    post("/check").catch(({ status, message }) => status === FORBIDDEN && this.#end({ reason: message, refused: true }));
  }

  #after(seconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, seconds * 1000);
  }
}
