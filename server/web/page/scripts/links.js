// Personal and invitation links. The token is in the URL's fragment, which a browser sends to no server and no log.

import { card } from "./notices.js";
import { post } from "./requests.js";

const GONE = 410;

/** Only the button spends it, so a chat app's preview cannot. Gives the table that an invitation leads to. */
export async function followLink(token) {
  for (;;) {
    try {
      const { name, table, title } = await post("/links/look", { token });
      if (table) await card(`${name} invites you to play`, `There is a seat for you at ${title}.`, "Join the table");
      else await card("Welcome to Paytable", "This browser will remember you, so there is no password to type.", `Continue as ${name}`);
      return (await post("/links/spend", { token })).table;
    } catch (failure) {
      if (failure.status === GONE) return explainDeadLink();
      if (failure.status === 403) return card("That did not work", failure.message, "Go on to Paytable");
      await card("That did not work", `${failure.message} Your link has not been used up.`, "Try again");
    }
  }
}

/** People often open their link again, as the way back to the game. */
async function explainDeadLink() {
  const { name } = await post("/check").catch(() => ({}));
  const title = "This link has been used, or has expired";
  if (name) return card(title, "You do not need it here: this browser still remembers you.", `Continue as ${name}`);
  return card(title, "Nothing is lost. Ask whoever sent it for a new one, or sign in if you have a password.", "Sign in");
}
