// What the page says for itself: a card with one button, a passing status, the tab's title and the bell.

import { element } from "./page.js";

const STATUS_SECONDS = 6;
let statusTimer, audio;

/** Resolves when its button is pressed. */
export function card(title, text, button) {
  status("");
  element("card-title").textContent = title;
  element("card-text").textContent = text;
  element("card-button").textContent = button;
  element("card").hidden = false;
  element("card-button").focus({ focusVisible: false });
  return new Promise((resolve) => {
    element("card-button").onclick = () => {
      element("card").hidden = true;
      resolve();
    };
  });
}

export function status(text, { passing = false } = {}) {
  clearTimeout(statusTimer);
  if (element("status").textContent !== text) element("status").textContent = text;
  if (passing) statusTimer = setTimeout(status, STATUS_SECONDS * 1000, "");
}

export function title({ yourTurn = false, offline = false } = {}) {
  document.title = offline ? "Reconnecting… · Paytable" : yourTurn ? "● Your turn · Paytable" : "Paytable";
  const icon = new URL(yourTurn ? "../icon-your-turn.svg" : "../icon.svg", import.meta.url).href;
  const link = document.querySelector("link[rel=icon]");
  if (link.href !== icon) link.href = icon;
}

export function bell() {
  if (!navigator.userActivation?.hasBeenActive) return; // until then, a browser allows no sound
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.08 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.08);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}
