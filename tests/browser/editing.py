"""Using the position editor as a teacher does: by clicking."""


class Editor:
    """On a page at `?edit=GAME`."""

    def __init__(self, page):
        self.page = page
        self.root = page.locator(".editor")
        self.wait()

    def wait(self):
        self.page.locator("[data-ready] > .editor").wait_for()

    def tap(self, tap):
        self.root.locator(f'[data-tap="{tap}"]').first.click()
        self.wait()

    def unfold(self, name):
        fold = self.root.locator(f'[data-fold="{name}"]')
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()

    def set(self, name, value):
        control = self.root.locator(f'[data-set="{name}"], [data-tap="set {name} {value}"]')
        if fold := control.evaluate("control => control.closest('details')?.dataset.fold"):
            self.unfold(fold)
        match control.evaluate("control => control.localName"):
            case "select":
                control.select_option(str(value))
            case "input":
                control.fill(str(value))
                control.blur()
            case _:
                control.click()
        self.wait()

    def put(self, place, cards):
        """`seat-2`, `trick`, `pile`, `stock`, or a new meld such as `set-2` for seat 2."""
        self.root.locator(f'[data-tap^="pick {place}"]').last.click()
        self.wait()
        for card in cards.split():
            self.root.locator(f'[data-tap="put {card}"]').click()
        self.wait()

    def build(self, places, **settings):
        """`build({"seat-1": "JH 9H 7S", "trick": "AS"}, start="ending", size=3, leader=4)`"""
        for name, value in settings.items():
            self.set(name, value)
        for place, cards in places.items():
            self.put(place, cards)
        return self

    def placed(self, place):
        cards = self.root.locator(f'[data-place="{place}"] .placed .face')
        return " ".join(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    @property
    def defects(self):
        return self.root.locator(".defects li").all_inner_texts()

    def use(self, page):
        """`desk`, `write`, `share` or `paper`."""
        assert self.defects == []
        self.page.locator(f".st-key-edit-to-{page} button:enabled").click()
        self.root.wait_for(state="detached")
