"""What a page gets wrong for a finger, or for somebody who reads only Bengali."""

import re

_SHOWN = """
  const within = (root) => [...root.querySelectorAll("*")].flatMap((element) =>
    [element, ...(element.shadowRoot ? within(element.shadowRoot) : [])]);
  const shown = within(document.body).filter((element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]"));
"""
_WORDS = """
  const spoken = ["aria-label", "aria-description", "title", "alt", "placeholder"];
  const isIcon = (element) => element.matches('[data-testid="stIconMaterial"][aria-hidden]');
  const texts = (element) => [...element.childNodes].filter((node) => node instanceof Text);
  return [document.title, ...shown
    .filter((element) => !isIcon(element) && !element.closest('code, [lang="en"]'))
    .flatMap((element) => [
      ...texts(element).map((text) => text.data),
      ...spoken.map((name) => element.getAttribute(name) ?? ""),
    ])];
"""
_SMALL = """
  const targets = "a[href], button, summary, select, textarea, input, [data-tap]";
  return shown
    .filter((element) => element.matches(targets))
    .filter((element) => element.checkVisibility({ opacityProperty: true }))
    .map((element) => [element, (element.closest("label") ?? element).getBoundingClientRect()])
    .filter(([, box]) => box.width < 43.9 || box.height < 43.9)
    .map(([element, box]) => `${box.width}x${box.height} ${element.outerHTML.slice(0, 160)}`);
"""
_LATIN_WORD = re.compile("[A-Za-z][a-z]")
_MEANT = re.compile("^English$|--lan")
"""The way to the other language, and a flag that a teacher has to type."""
_TOO_WIDE = """[document.documentElement, ...document.querySelectorAll('[data-testid="stMain"]')]
  .some((part) => part.scrollWidth > part.clientWidth)"""


def english(page):
    """Whatever is shown or spoken in Latin letters, unless it is marked as English or as code."""
    texts = page.evaluate(f"() => {{{_SHOWN}{_WORDS}}}")
    return sorted({text for text in texts if _LATIN_WORD.search(_MEANT.sub("", text))})


def small_targets(page):
    return page.evaluate(f"() => {{{_SHOWN}{_SMALL}}}")


def scrolls_sideways(page):
    return page.evaluate(_TOO_WIDE)
