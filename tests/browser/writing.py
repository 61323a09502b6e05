"""Using the page for writing as a teacher does: by clicking."""

from playwright.sync_api import expect


def tap(page, key):
    """One of Streamlit's buttons."""
    page.locator(f".st-key-{key} button").click()


def kept(page, text):
    """Wait until the browser's record has this in it."""
    has = 'text => localStorage["pathshala.progress.1"]?.includes(text)'
    page.wait_for_function(has, arg=text, polling=15)


def pick(page, key):
    """Choose an option, and wait until the page shows it as chosen."""
    button = page.locator(f".st-key-write-{key} button")
    button.click()
    expect(button).to_contain_text("✓")


def box(page, key, lang, name="write"):
    return page.locator(f'[class*="st-key-{name}-"][class*="-{key}-{lang}"] :is(input, textarea)')


def share_as_puzzle(page, goal, open_hands=False, lang="en", **texts):
    """From the page for writing to the page for sharing.

    `goal` is as a file has it, such as `win-hand` or `take 17`. The texts are `title`, `say`,
    `hint` and `then`.
    """
    aim, _, number = goal.partition(" ")
    pick(page, "kind-puzzle")
    pick(page, f"aim-{aim}")
    if open_hands:
        pick(page, "hands-open")
    if number:
        pick(page, f"number-{number}")
    expect(page.locator(".st-key-write-verdict .sound")).to_be_visible()
    for key, text in texts.items():
        box(page, key, lang).fill(text)
    page.locator(".st-key-write-share button").click()
    page.wait_for_url("**/*share=*")
