"""A page in Chromium or Firefox, and what a reader sees of it."""

import io
import os
import shutil
import time
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Locator, Page, Playwright

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
HEIGHT = 800


def browser_program(name: str) -> str | None:
    usual = {"chromium": ["chromium-browser", "google-chrome"], "firefox": ["firefox-esr"]}[name]
    return next(filter(None, map(shutil.which, [os.environ.get(name.upper(), name), *usual])), None)


class Screen:
    def __init__(self, playwright: Playwright, name: str, program: str, width: int, theme: str, downloads: Path):
        self.is_firefox, self.width, self.theme, self.downloads = name == "firefox", width, theme, downloads
        if self.is_firefox:
            # Playwright can neither set its theme nor follow its downloads.
            preferences = {
                "layout.css.prefers-color-scheme.content-override": int(theme == "light"),
                "browser.download.folderList": 2,
                "browser.download.dir": str(downloads),
                "browser.download.alwaysOpenPanel": False,
            }
            self.browser = playwright.firefox.launch(
                channel="moz-firefox", executable_path=program, downloads_path=downloads, firefox_user_prefs=preferences
            )
        else:
            self.browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        self.page = self.browser.new_page(viewport={"width": width, "height": HEIGHT}, color_scheme=theme, offline=True)
        self.events = []
        self.page.on(
            "request", lambda asked: asked.url.startswith(("file:", "data:", "blob:")) or self.events.append(asked.url)
        )
        self.page.on("pageerror", lambda error: self.events.append(error))
        self.page.on("console", lambda message: self.events.append(message.text))

    def open(self, path: Path, fragment: str = "") -> Page:
        self.page.goto(path.as_uri() + fragment)
        return self.page

    def close(self) -> list[object]:
        """Leaves the page, and returns what it complained of."""
        self.page.goto("about:blank")
        events, self.events[:] = list(self.events), []
        return events

    def download(self, button: Locator, name: str) -> bytes:
        if not self.is_firefox:
            with self.page.expect_download() as download:
                button.click()
            assert download.value.suggested_filename == name
            return download.value.path().read_bytes()
        button.click()
        path, deadline = self.downloads / name, time.monotonic() + 30
        while not (path.exists() and path.stat().st_size) or any(self.downloads.glob("*.part")):
            assert time.monotonic() < deadline, f"{name} was not saved"
            time.sleep(0.05)
        saved = path.read_bytes()
        path.unlink()
        return saved

    def printed(self) -> tuple[str, Image.Image]:
        """The text that lies within A4 sheets, and a picture of the first."""
        # Firefox is sent the number of inches, and reads it as centimetres.
        unit = "in" if self.is_firefox else "cm"
        sheets = pypdfium2.PdfDocument(self.page.pdf(width=f"18{unit}", height=f"27{unit}"))
        text = " ".join(sheet.get_textpage().get_text_bounded() for sheet in sheets)
        return " ".join(text.split()), sheets[0].render().to_pil()


def is_seen(element: Locator) -> bool:
    """Whether all of it is in the window, with nothing over it and no scrolling box cutting it off."""
    return element.evaluate("""element => {
        const { left, right, top, bottom, width } = element.getBoundingClientRect();
        const corners = [[left + 2, top + 2], [right - 2, top + 2], [left + 2, bottom - 2], [right - 2, bottom - 2]];
        const isIt = found => found && (element.contains(found) || found.closest("svg")?.contains(element));
        return width > 0 && corners.every(([x, y]) => isIt(document.elementFromPoint(x, y)));
    }""")


def greys(element: Locator) -> tuple[int, int, int]:
    """The darkest, the commonest and the lightest grey in a picture of it, from 0 to 255."""
    picture = Image.open(io.BytesIO(element.screenshot())).convert("L")
    darkest, lightest = picture.getextrema()
    return darkest, max(picture.getcolors())[1], lightest


def is_readable(element: Locator, theme: str) -> bool:
    darkest, background, lightest = greys(element)
    return background < 70 and lightest > 150 if theme == "dark" else background > 200 and darkest < 110


def tab_to(page: Page, element: Locator) -> None:
    for _ in range(150):
        page.keyboard.press("Tab")
        if element.evaluate("element => element === document.activeElement"):
            assert element.evaluate("element => getComputedStyle(element).outlineStyle") != "none"
            return
    raise AssertionError("the keyboard does not reach it")
