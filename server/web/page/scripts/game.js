// One tab's time at the server: which view is up, which table is open, and what happens when the connection ends.

import { card, status, title } from "./notices.js";
import { element, preferences } from "./page.js";
import { Plain } from "./plain.js";
import { post } from "./requests.js";
import { Socket } from "./socket.js";

export class Game {
  /** The player's name, once they have signed in. */
  name = null;
  view = null;
  onSignIn = () => {};
  #table;
  #hasOpenedTable = false;
  #announced = false;
  #switched = false;
  #handingOver = null;
  #socket = new Socket({
    hello: () => this.#hello(),
    output: (bytes) => this.view.write(bytes),
    message: (message) => this.#receive(message),
    dropped: () => this.#dropped(),
    ended: (goodbye) => this.#ended(goodbye),
  });
  #plain = new Plain(this.#socket);
  #screen = null;

  get isPlain() {
    return this.view ? this.view === this.#plain : preferences.get("plain") === true;
  }

  /** `table` is the one to open first. */
  async start(table = this.#table) {
    this.#socket.close();
    this.#table = table;
    element("card").hidden = true;
    if (!this.view) status("Connecting…");
    try {
      await this.#handingOver;
      await post("/check").catch((failure) => failure.status && Promise.reject(failure));
      if (preferences.get("plain") === true) this.#show(this.#plain);
      else this.#show((this.#screen ??= await this.#loadScreen()));
    } catch (failure) {
      await card("Paytable could not start", failure.message, "Try again");
      return location.reload();
    }
    this.#socket.connect();
    if (this.isPlain && matchMedia("(pointer: fine)").matches) this.view.focus();
  }

  stop() {
    this.#socket.close();
  }

  async switchMode() {
    preferences.set("plain", !this.isPlain);
    if (!this.view) return this.labelMode(); // a link is waiting for its button
    this.#switched = true;
    await this.start();
    this.view.focus();
  }

  labelMode() {
    element("mode").firstChild.data = this.isPlain ? "Full screen" : "Plain text";
    element("mode").lastChild.hidden = this.isPlain;
  }

  /** The plain mode does without xterm.js. */
  async #loadScreen() {
    const { Screen } = await import("./screen.js");
    return (this.#screen ??= new Screen(this.#socket));
  }

  #show(view) {
    this.view = view;
    this.#plain.show(view === this.#plain);
    this.#screen?.show(view === this.#screen);
    this.labelMode();
  }

  #hello() {
    this.#hasOpenedTable = this.#announced = false;
    this.view.begin();
    return { ...this.view.size, plain: this.isPlain, table: this.#table };
  }

  #receive(message) {
    if (message.type === "ticket") this.#handingOver = post("/links/spend", { token: message.ticket }).catch(() => {});
    if (message.type !== "status") return;
    const { state, name, your_turn: yourTurn } = message;
    if (!this.#announced) this.#arrived();
    if (state.plain && !this.isPlain) this.#keepToPlain();
    this.view.follow(state);
    title({ yourTurn });
    this.#followTable(state.table);
    const was = this.name;
    this.name = name;
    element("show-account").hidden = !name;
    if (name && !was) Promise.resolve(this.#handingOver).then(() => this.onSignIn());
  }

  #arrived() {
    this.#announced = true;
    status(document.body.classList.contains("offline") ? "Connected again" : "", { passing: true });
    document.body.classList.remove("offline");
  }

  #keepToPlain() {
    this.#show(this.#plain);
    this.#plain.begin();
    this.#plain.focus();
    if (this.#switched) status("Your account’s settings ask for plain text. Turn it off there first.", { passing: true });
  }

  /** The address names the open table, so a reload comes back to it. Signing in comes before the table asked for. */
  #followTable(table) {
    if (!table && !this.#hasOpenedTable) return;
    this.#hasOpenedTable = true;
    this.#table = table;
    const path = table ? `/table/${table}` : "/";
    if (path !== location.pathname) history.replaceState(null, "", path);
  }

  #dropped() {
    document.body.classList.add("offline");
    status("Reconnecting… Every move is saved.");
    title({ offline: true });
  }

  async #ended({ reason, refused }) {
    document.body.classList.remove("offline");
    title();
    this.view.follow({});
    const heading = refused ? "You cannot come in just now" : reason ? "The connection has ended" : "Thanks for playing";
    await card(heading, reason || "Every move is saved.", refused ? "Try again" : "Connect again");
    await this.start();
    this.view.focus();
  }
}
