// Fingers: a tap is a click, a drag is the wheel, and a bar has the keys that a phone lacks.

const KEYS = { escape: "\x1b", tab: "\t", enter: "\r", up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" };
const [CLICK, WHEEL_UP, WHEEL_DOWN] = [0, 64, 65];
const TAP_PIXELS = 10; // that a finger may wander
const WHEEL_PIXELS = 28;

/** `cellAt(touch)` gives a column and a row, counted from 1. `tapped` is told of each tap's cell. */
export function followTouches(area, { cellAt, send, tapped }) {
  let finger = null;
  const report = (button, [column, row], end = "M") => send(`\x1b[<${button};${column};${row}${end}`);
  const listen = (name, listener) =>
    area.addEventListener(name, (event) => (event.stopPropagation(), listener(event)), { capture: true, passive: false });

  listen("touchstart", ({ touches }) => {
    const [touch] = touches;
    finger = touches.length > 1 ? null : { cell: cellAt(touch), x: touch.clientX, y: touch.clientY, dragged: false };
  });
  listen("touchmove", (event) => {
    if (!finger) return;
    if (event.cancelable) event.preventDefault(); // or the browser would start a fling, and spend the next tap to stop it
    const [touch] = event.touches;
    finger.dragged ||= Math.hypot(touch.clientX - finger.x, touch.clientY - finger.y) > TAP_PIXELS;
    while (Math.abs(touch.clientY - finger.y) >= WHEEL_PIXELS) {
      const direction = Math.sign(touch.clientY - finger.y);
      finger.y += direction * WHEEL_PIXELS;
      report(direction > 0 ? WHEEL_UP : WHEEL_DOWN, finger.cell);
    }
  });
  listen("touchend", (event) => {
    if (event.cancelable) event.preventDefault(); // or the browser would add a click of its own
    if (finger && !finger.dragged) {
      report(CLICK, finger.cell);
      report(CLICK, finger.cell, "m");
      tapped(finger.cell);
    }
    finger = null;
  });
}

export function followKeyBar(bar, send) {
  bar.addEventListener("mousedown", (event) => event.preventDefault()); // so that an open keyboard stays open
  bar.addEventListener("click", ({ target }) => target.dataset.key && send(KEYS[target.dataset.key]));
}
