// Copies what the game asks to have copied, such as a link. The game cannot read the clipboard.

import { element } from "./page.js";

export const COPY = 52; // the number of the terminal's command for it

/** `command` is the name of a clipboard, a semicolon, and the text in Base64. */
export async function copyForGame(command) {
  const encoded = command.split(";")[1];
  if (encoded === "?") return;
  const text = new TextDecoder().decode(Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0)));
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    offer(text);
  }
}

/** Without https there is no clipboard to write to, and Safari allows it only during a tap. */
function offer(text) {
  const field = element("copied");
  field.value = text;
  element("copy").onclick = () => {
    field.select();
    if (document.execCommand("copy")) element("copying").close();
  };
  element("copying").showModal();
}
