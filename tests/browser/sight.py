"""What a person can see of the table without scrolling."""

from pointing import read

# Hit testing passes through whatever takes no taps, though that can still cover or be covered.
OUT_OF_SIGHT = """(table, { texts, cards }) => {
  const root = table.getRootNode();
  const solid = new CSSStyleSheet();
  solid.replaceSync(".table * { pointer-events: auto !important }");
  root.adoptedStyleSheets = [solid];

  const paints = (part) => {
    const style = getComputedStyle(part);
    const hasText = [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
    const isClear = /, 0(\\.0\\d*)?\\)$/.test(style.backgroundColor);
    return hasText || style.backgroundImage !== "none" || !isClear;
  };
  const faultAt = (part, [x, y]) => {
    const stack = root.elementsFromPoint(x, y);
    const own = stack.findIndex((other) => part.contains(other));
    if (own < 0) return "cut off";
    const cover = stack.slice(0, own).find((other) => !other.contains(part) && paints(other));
    return cover && `under ${(cover.closest(".card") ?? cover).className}`;
  };
  const within = (box, shares) =>
    shares.map(([across, down]) => [box.x + across * box.width, box.y + down * box.height]);

  const letters = (part) => {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const points = [];
    while (walker.nextNode()) {
      const line = document.createRange();
      line.selectNode(walker.currentNode);
      for (const box of line.getClientRects()) {
        const edge = 2 / box.width;
        if (box.width > 5) points.push(...within(box, [[edge, 0.3], [0.5, 0.5], [1 - edge, 0.7]]));
      }
    }
    return points;
  };
  // The rank and the suit in the corner are all that a card needs to show.
  const corner = (card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return within({ x, y, width, height: width }, [[0.12, 0.15], [0.4, 0.3], [0.25, 0.62]]);
  };

  const faults = [[texts, letters], [cards, corner]].flatMap(([selector, pointsOf]) =>
    [...table.querySelectorAll(selector)].flatMap((part) => {
      const isDrawn = part.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      const found = isDrawn ? pointsOf(part).map((at) => faultAt(part, at)) : ["hidden"];
      const fault = found.find(Boolean);
      const name = part.dataset.card ?? part.textContent.slice(0, 30);
      const where = `${part.parentElement.className} > ${part.className}`;
      return fault ? [`${where} (${name}): ${fault}`] : [];
    }),
  );
  root.adoptedStyleSheets = [];
  return faults;
}"""


def out_of_sight(seat, texts, cards=":not(*)"):
    """Those of the words and the cards, each given by a selector, that are hidden or covered."""
    return read(seat.page, OUT_OF_SIGHT, {"texts": texts, "cards": cards})
