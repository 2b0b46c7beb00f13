"""Chromium in a real window, so that keys, focus and hidden tabs are the real ones."""

import base64
import io
import json
import os
import shutil
from pathlib import Path

from desktop import run, wait_for
from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-smooth-scrolling",
         "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND",
         "--window-position=60,0", "--window-size=1200,800"]


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    # Its banner would stay over a full screen.
    options.add_experimental_option("excludeSwitches", ["enable-automation"])
    options.ignore_local_proxy_environment_variables()
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.earlier = driver.current_window_handle
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle

    def close(self):
        self.driver.switch_to.window(self.handle)
        self.driver.close()
        self.driver.switch_to.window(self.earlier)

    def open(self, path):
        self.requests()
        self.complaints()
        self.driver.get(Path(path).resolve().as_uri())

    def play(self, path):
        self.open(path)
        self.js("await jumpwire")

    def js(self, body, *arguments):
        """Runs the body of an async function."""
        return self.driver.execute_script(f"return (async () => {{ {body} }})()", *arguments)

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def requests(self):
        """The addresses asked for since the last call, whether or not they were allowed."""
        events = [json.loads(row["message"])["message"]
                  for row in self.driver.get_log("performance")]
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]

    def complaints(self):
        return [row["message"] for row in self.driver.get_log("browser")]

    def frame(self):
        return self.js("return (await jumpwire).frame()")

    def wait_frames(self, count):
        last = self.frame() + count
        wait_for(lambda: self.frame() >= last, f"{count} frames")

    def canvas(self):
        address = self.js("return document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")

    def place(self, selector, across=0.5, down=0.5):
        """A point of an element, within the page."""
        box = self.js("return document.querySelector(arguments[0]).getBoundingClientRect()",
                      selector)
        assert box["width"] > 0, f"{selector} is not shown"
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def click(self, selector, across=0.5, down=0.5):
        """With the real mouse, which also takes the focus from the address bar."""
        x, y = self.place(selector, across, down)
        left, top = self.js("""const side = (outerWidth - innerWidth) / 2;
            return [screenX + side, screenY + outerHeight - innerHeight - side]""")

        def is_pointed_at():
            run("xdotool", "mousemove", round(left + x) + 1, round(top + y),
                "mousemove_relative", "--", -1, 0)
            return self.js("return document.querySelector(arguments[0]).matches(':hover')",
                           selector)
        wait_for(is_pointed_at, f"the mouse over {selector}")
        run("xdotool", "click", 1)
