"""The page in a real Chromium."""

import os
import shutil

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
_ROWS = "[...document.querySelectorAll('.xterm-rows > div')].map((row) => row.textContent.replaceAll('\\xa0', ' '))"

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

    async def shows(self, text):
        await expect(self.page.locator(".xterm-rows")).to_contain_text(text)

    async def says(self, text):
        """Outside the terminal."""
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def press(self, key, then):
        await self.page.keyboard.press(key)
        await self.shows(then)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    async def place_of(self, text):
        await self.shows(text)
        rows = await self.rows()
        row = max(number for number, line in enumerate(rows) if text in line)
        box = await self.page.locator(".xterm-screen").bounding_box()
        column = (rows[row].index(text) + 0.5) / max(map(len, rows))
        return box["x"] + column * box["width"], box["y"] + (row + 0.5) / len(rows) * box["height"]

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
