"""What a user does in the editor's page."""

import base64

import yaml
from playwright.sync_api import expect

from generator.authoring import changes


def button(page, name):
    return page.locator("#writing, .home, .bar, #banner").get_by_role(
        "button", name=name, exact=True
    )


def field(page, label):
    return page.get_by_label(label, exact=True).filter(visible=True)


def type_over(page, placeholder, text):
    """A new entry comes with its name selected."""
    expect(page.locator(":is(input, textarea):focus")).to_have_value(placeholder)
    page.keyboard.insert_text(text)


def saved(page, file):
    """What the file holds, once the page says that it is saved."""
    expect(page.locator("#saving")).to_have_text("Saved")
    text = file.read_text("utf-8")
    assert yaml.safe_load(text)
    return changes.spelt_out(text)


def drawn(page):
    expect(page.locator("#drawing")).to_have_text("Up to date")


def drop(target, name, data):
    target.evaluate(
        """(target, [name, encoded]) => {
            const dataTransfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], name));
            target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [name, base64.b64encode(data).decode()],
    )
