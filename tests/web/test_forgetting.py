"""A player forgets the browser that they are in."""

import pytest

from tests.terminal import ENTER

pytestmark = pytest.mark.browser


async def test_forgetting_this_browser_needs_no_password_and_signs_it_out(served):
    fox = await served.remembered("Fox")
    tab = await fox.tab()
    await tab.shows("Online (")
    await tab.press("p", "1 browser")
    await tab.press("b", "this browser")
    await tab.press(ENTER, "You will be signed out here")
    tab.send("y")
    await tab.leaves_with("This browser has been signed out")
    await (await fox.tab()).shows("I am new here")
