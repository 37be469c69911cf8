"""The page in a real Chromium."""

import asyncio
import os
import shutil
import time

from playwright.async_api import expect

from tests.terminal import PATIENCE

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
SIDEWAYS = {"width": 750, "height": 342}

# Without WebGL, xterm.js draws with elements, whose text a test can read.
NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
};
"""
# Once the terminal has narrowed, a row still holds what stood beyond the new edge, out of sight.
_ROWS = """[...document.querySelectorAll(".xterm-rows > div")].map((row) => {
  const [text, range] = [row.textContent.replaceAll("\\xa0", " "), new Range()];
  range.selectNodeContents(row);
  return text.slice(0, Math.round((text.length * row.clientWidth) / range.getBoundingClientRect().width));
})"""

expect.set_options(timeout=PATIENCE * 1000)


class Window:
    def __init__(self, page):
        self.page, self.faults, self.requested = page, [], []
        page.on("pageerror", self.faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))
        page.on("request", lambda request: self.requested.append(request.url))

    async def rows(self):
        return await self.page.evaluate(_ROWS)

    async def text(self):
        return "\n".join(await self.rows())

    async def until(self, look):
        """Gives the first true result of an async function."""
        deadline = time.monotonic() + PATIENCE
        while not (seen := await look()):
            assert time.monotonic() < deadline, f"gave up waiting:\n{await self.text()}"
            await asyncio.sleep(0.02)
        return seen

    async def shows(self, text):
        await expect(self.page.locator(".xterm-rows")).to_contain_text(text)

    async def hides(self, text):
        await expect(self.page.locator(".xterm-rows")).not_to_contain_text(text)

    async def says(self, text):
        """Outside the terminal."""
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def press(self, key, then):
        await self.page.keyboard.press(key)
        await self.shows(then)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    async def place_of(self, text):
        async def showing():
            rows = await self.rows()
            return any(text in line for line in rows) and rows

        rows = await self.until(showing)
        row = max(number for number, line in enumerate(rows) if text in line)
        box = await self.page.locator(".xterm-screen").bounding_box()
        column = (rows[row].index(text) + 0.5) / max(map(len, rows))
        return box["x"] + column * box["width"], box["y"] + (row + 0.5) / len(rows) * box["height"]

    async def shows_between(self, text, top, bottom):
        """In pixels of the window."""

        async def is_there():
            return top < (await self.place_of(text))[1] < bottom

        await self.until(is_there)

    async def has_copied(self, text):
        async def is_copied():
            return await self.page.evaluate("navigator.clipboard.readText()") == text

        await self.until(is_copied)

    async def tap(self, text, then=""):
        await self.page.touchscreen.tap(*await self.place_of(text))
        await self.shows(then)

    async def drag(self, x, y, down):
        finger = await self.page.context.new_cdp_session(self.page)
        for kind, step in (("touchStart", 0), *(("touchMove", step) for step in range(1, 6))):
            points = [{"x": x, "y": y + down * step / 5}]
            await finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    async def picture(self, name):
        """For looking at: set PAYTABLE_PICTURES to a folder."""
        if folder := os.environ.get("PAYTABLE_PICTURES"):
            await self.page.screenshot(path=f"{folder}/{name}.png")
