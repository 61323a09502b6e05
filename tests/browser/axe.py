"""What axe-core finds wrong with a page. Nothing is excused, not even Streamlit's own markup."""

import os
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_RUN = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\\n${failureSummary}`),
  );
}"""


def faults(page) -> list:
    """The serious and critical violations on the page as it stands, shadow roots included."""
    if not SCRIPT.exists():
        missing = pytest.fail if os.environ.get("PATHSHALA_NEEDS_BROWSER") else pytest.skip
        missing("no axe-core: run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(SCRIPT.read_text(encoding="utf-8") + ";null")
    return page.evaluate(_RUN)
