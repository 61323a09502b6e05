"""Reading and clicking the table in few round trips.

A locator costs several messages and two drawn frames for each click. These clicks cost less,
and come from the real mouse all the same.
"""

_TABLE = """(function find(root) {
  const host = root.querySelector(".pathshala-table");
  if (host) return host.shadowRoot.querySelector(".table");
  for (const part of root.querySelectorAll("*")) {
    const found = part.shadowRoot && find(part.shadowRoot);
    if (found) return found;
  }
})(document)"""

_IS_READY = """(table, unwanted) =>
  table.hasAttribute("data-ready") &&
  !document.querySelector(".pathshala:not([data-settled])") &&
  table.checkVisibility({ visibilityProperty: true }) &&
  table.offsetHeight > 0 &&
  !unwanted.some((text) => table.querySelector(".feed")?.textContent.includes(text))"""

# The middle of the one part that matches, if it is enabled, still and uncovered.
_AIM = """(table, [selector, last]) => {
  if (!CSS.supports(`selector(${selector})`)) return;
  const parts = [...table.querySelectorAll(selector)];
  const [part, root] = [parts.at(-1), table.getRootNode()];
  if (!part || (parts.length > 1 && !last)) return;
  if (part.closest("a, :disabled, [aria-disabled=true]") || root.getAnimations().length) return;
  const box = part.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  if (!part.contains(root.elementFromPoint(...point))) return;

  // The page may still shift before the click arrives. Then nothing else must take it.
  let landed = false;
  const guard = (event) => {
    landed ||= event.composedPath().includes(part);
    if (landed) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  addEventListener("click", guard, true);
  window.clickMissed = () => {
    removeEventListener("click", guard, true);
    return !landed;
  };
  return point;
}"""


def _on_the_table(function):
    return f"given => {{ const table = {_TABLE}; return table && ({function})(table, given); }}"


def read(page, function, given=None):
    """What a function makes of the page's first table, or None if there is no table."""
    return page.evaluate(_on_the_table(function), given)


def wait_until_ready(page, not_saying=()):
    page.wait_for_function(_on_the_table(_IS_READY), arg=list(not_saying), polling=15)


def clicked_at_once(page, selector, last=False):
    """False means that nothing was clicked: it takes a locator, which waits and scrolls."""
    point = read(page, _AIM, [selector, last])
    if point:
        page.mouse.click(*point)
    return bool(point) and not page.evaluate("window.clickMissed?.()")
