// Reads the address, and puts the page's controls to work.

import { showAccount } from "./account.js";
import { Game } from "./game.js";
import { followLink } from "./links.js";
import { card, status } from "./notices.js";
import { element } from "./page.js";
import { post } from "./requests.js";
import { followViewport } from "./viewport.js";

const game = new Game();

function onPress(id, action) {
  element(id).addEventListener("mousedown", (event) => event.preventDefault()); // the game keeps the keys
  element(id).addEventListener("click", action);
}

function stepSize(direction, atTheEnd) {
  if (game.view && !game.view.stepSize(direction)) status(atTheEnd, { passing: true });
}

async function signOut() {
  game.stop();
  element("account").close();
  try {
    await post("/sign-out");
  } catch (failure) {
    await card("This browser is still signed in", failure.message, "Back to the game");
    return game.start();
  }
  location.replace("/");
}

followViewport();
game.labelMode();
onPress("mode", () => game.switchMode());
onPress("smaller", () => stepSize(-1, "That is the smallest text."));
onPress("larger", () => stepSize(+1, "That is the largest text that fits. Plain text goes larger."));
onPress("show-account", () => showAccount(game.name));
onPress("sign-out", signOut);
addEventListener("hashchange", () => location.reload()); // a link, opened in a tab that is already here

if (location.pathname === "/records") {
  game.onSignIn = () => {
    game.onSignIn = () => {};
    showAccount(game.name);
  };
}
let table = Number(location.pathname.match(/^\/table\/(\d+)/)?.[1]) || null;
if (location.hash.length > 1) {
  table = (await followLink(location.hash.slice(1, 200))) ?? table;
  history.replaceState(null, "", table ? `/table/${table}` : location.pathname);
}
await game.start(table);
