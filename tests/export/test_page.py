"""What only the web export has to do."""

import html
import re

import pytest
from aim_game import write_aim_game
from desktop import run, wait_for
from exports import EXAMPLE, RED, button_game, export, picture_when, unzip
from harness import write
from pictures import box_of_colour
from sample_games import GREETING, write_game
from screen import holding

PHONES = {"upright": (390, 844), "on its side": (844, 390)}


def wait_for_buttons(browser, *held):
    wait_for(lambda: browser.canvas().tobytes() == picture_when(*held).tobytes(), f"{held} held")


def test_it_asks_for_nothing_but_itself(browser):
    page = unzip(export(EXAMPLE, "page-zip")) / "index.html"
    browser.play(page)
    browser.wait_frames(5)
    asked = [url for url in browser.requests() if not url.startswith("data:")]
    assert asked == [page.as_uri()]
    assert browser.complaints() == []


@pytest.mark.parametrize("title", [
    '</title></h1><script>window.ran = 1</script>', '"><img src=x onerror="window.ran = 1">',
    "{{pack}} &amp; <!-- $& \\ `${1}`"])
def test_the_title_stays_text(browser, title):
    browser.play(export(button_game(html.escape(title)), "page"))
    wait_for_buttons(browser)
    assert browser.js("""return [document.title, document.querySelector("h1").textContent,
        document.querySelector("canvas").ariaLabel, window.ran, document.images.length]
        """) == [title, title, title, None, 0]


def test_it_pauses_while_hidden_and_does_not_catch_up(browser):
    page = export(button_game(), "page")
    browser.play(page)
    browser.wait_frames(2)
    browser.js("""const game = await jumpwire;
        window.seen = [];
        document.addEventListener("visibilitychange", () => {
          if (document.hidden) seen.push(game.frame());
          else requestAnimationFrame(() => seen.push(game.frame()));
        });""")
    # The same game in another tab is the clock.
    other = type(browser)(browser.driver)
    other.play(page)
    other.wait_frames(30)
    other.close()
    hidden_at, shown_at = wait_for(lambda: browser.js("return seen.length == 2 && seen"), "the tab")
    assert shown_at == hidden_at
    browser.wait_frames(2)


def test_in_a_frame_it_does_not_scroll_the_page_around_it(browser):
    export(button_game(), "page")
    browser.open(write('<!DOCTYPE html><p>Outside</p>'
                       '<iframe src="out.html" width="640" height="480"></iframe>'
                       '<div style="height: 5000px"></div>', "outer.html"))
    browser.click("iframe")
    browser.driver.switch_to.frame(0)
    wait_for(lambda: browser.js("await jumpwire; return document.hasFocus()"), "the focus")
    browser.wait_frames(2)
    run("xdotool", "key", "Next", "End", "click", 5)
    with holding("Down", "space"):
        wait_for_buttons(browser, "down", "jump")
    wait_for_buttons(browser)
    browser.wait_frames(10)
    browser.driver.switch_to.default_content()
    assert browser.js("return scrollY") == 0

    browser.click("p")
    wait_for(lambda: browser.js("return document.activeElement == document.body"), "the focus")
    run("xdotool", "key", "Down")
    wait_for(lambda: browser.js("return scrollY"), "the same key to scroll from outside")


@pytest.mark.parametrize("phone", PHONES)
def test_a_phone_gets_touch_controls_and_whole_device_pixels(browser, phone):
    width, height = PHONES[phone]
    browser.command("Emulation.setDeviceMetricsOverride", width=width, height=height,
                    deviceScaleFactor=2.625, mobile=True)
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    browser.play(export(button_game(), "page"))
    shown = browser.js("return document.querySelector('canvas').getBoundingClientRect().width")
    assert shown * 2.625 == pytest.approx(1024 if phone == "upright" else 21 * 64, abs=0.1)

    def touch(event, *points):
        browser.command("Input.dispatchTouchEvent", type=event, touchPoints=[
            {"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)])

    touch("touchStart", browser.place("#pad", 0.1, 0.5))
    wait_for_buttons(browser, "left")
    corner = browser.place("#pad", 0.85, 0.15)
    touch("touchMove", corner)
    wait_for_buttons(browser, "right", "up")
    touch("touchStart", corner, browser.place("#jump"))
    wait_for_buttons(browser, "right", "up", "jump")
    touch("touchEnd")
    wait_for_buttons(browser)


@pytest.mark.parametrize("width, height", [(320, 454), (375, 553), (768, 1024)])
def test_no_button_covers_the_game_on_an_upright_phone(browser, width, height):
    browser.command("Emulation.setDeviceMetricsOverride", width=width, height=height,
                    deviceScaleFactor=2, mobile=True)
    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    browser.play(export(EXAMPLE, "page"))
    edges = [browser.place(part, down=down)[1] for part in ("#tools", "canvas", "#pad")
             for down in (0, 1)]
    assert edges == sorted(edges)
    assert browser.place("canvas", 1)[0] - browser.place("canvas", 0)[0] >= 256


def test_a_desktop_has_no_touch_controls(browser):
    browser.play(export(button_game(), "page"))
    assert not browser.js("return document.getElementById('pad').checkVisibility()")


def test_a_gamepad_steers_and_jumps(browser):
    """The browser's list of gamepads is a stand-in, in the standard layout."""
    browser.play(export(button_game(), "page"))
    browser.click("canvas")
    for pressed, stick, held in [([14, 0], [0, 0], ["left", "jump"]), ([], [0.3, -0.3], []),
                                 ([12], [0.9, 0], ["up", "right"]), ([], [0, 1], ["down"])]:
        browser.js("""const [pressed, axes] = arguments;
            const buttons = Array.from({length: 17}, (_, i) => ({pressed: pressed.includes(i)}));
            navigator.getGamepads = () => [null, {buttons, axes}];""", pressed, stick)
        wait_for_buttons(browser, *held)
    browser.js("navigator.getGamepads = () => [null, null]")
    wait_for_buttons(browser)


def test_the_about_button_shows_the_licences_and_pauses(browser):
    browser.play(export(button_game(), "page"))
    browser.click("#show-about")
    wait_for(lambda: browser.js("return document.querySelector('dialog').open"), "the dialog")
    paused_at = browser.frame()
    browser.click("summary")
    wait_for(lambda: "Permission is hereby granted" in browser.js("return document.body.innerText"),
             "the licences")
    assert browser.frame() == paused_at
    browser.click("dialog button")
    browser.wait_frames(2)


@pytest.mark.parametrize("damage", ["cut", "changed", "gone"])
def test_a_damaged_page_says_so(browser, damage):
    text = export(EXAMPLE, "page").read_text()
    first, last = re.search('<script id="pack"[^>]*>([^<]+)', text).span(1)
    at = (first + last) // 2
    browser.open(write({"cut": text[:at], "gone": text[:first - 200],
                        "changed": text[:at] + "AB"[text[at] == "A"] + text[at + 1:]}[damage],
                       "damaged.html"))
    assert "damaged or cut short" in wait_for(
        lambda: browser.js("return document.querySelector('[role=alert]').innerText"), "a message")


def test_the_mouse_actions_rebinding_and_quit(browser, tmp_path):
    def wait_for_box(x, y):
        wait_for(lambda: box_of_colour(browser.canvas(), RED)[:2] == (x, y), f"the box at {x, y}")
    browser.play(export(write_aim_game(tmp_path), "page"))
    browser.js("""window.swallowed = [];
        addEventListener("keydown", (key) => key.defaultPrevented && swallowed.push(key.code))""")
    # The middle of pixel 80, 60, as the middle of the picture lies between four.
    browser.click("canvas", 80.5 / 160, 60.5 / 120)
    wait_for_box(80, 60)
    run("xdotool", "key", "F2")
    browser.wait_frames(3)
    run("xdotool", "key", "k")
    browser.wait_frames(3)
    run("xdotool", "key", "semicolon", "ctrl+a", "F9", "k")
    wait_for_box(88, 60)
    assert browser.js("return swallowed") == ["F2", "KeyK", "Semicolon", "KeyK"]

    run("xdotool", "key", "BackSpace")
    wait_for(lambda: "has ended" in browser.js("return document.body.innerText"), "the end")
    run("xdotool", "key", "Return")
    wait_for_box(0, 0)
    browser.click("#show-about")
    wait_for(lambda: "Fire\nK\n" in browser.js("return document.body.innerText"), "the new key")
    browser.click("dialog button")

    browser.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    for selector, box in [("canvas", (40, 30)), ("#jump + div", (48, 30))]:
        x, y = browser.place(selector, 40.5 / 160, 30.5 / 120)
        browser.command("Input.dispatchTouchEvent", type="touchStart",
                        touchPoints=[{"x": x, "y": y}])
        browser.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        wait_for_box(*box)
    assert browser.js("return buttons.innerText").split("\n") == ["Jump", "Fire", "<b>new key"]


@pytest.mark.parametrize("logic, offered", [("", []), (GREETING, ["Confirm"])])
def test_jump_is_not_offered_by_a_game_that_reads_none(browser, tmp_path, logic, offered):
    browser.play(export(write_game(tmp_path, logic), "page"))
    browser.click("#show-about")

    def texts(selector):
        return browser.js(f"return [...document.querySelectorAll('{selector}')]"
                          ".map((it) => it.textContent)")
    assert texts("#buttons > :not([hidden])") == offered
    assert texts("#bindings dt") == ["Left", "Right", "Up", "Down", *offered]
