"""Uses the rulebook editor as a designer would."""


class Workbench:
    def __init__(self, app):
        self.app, self.page = app, app.page
        self.messages = self.page.get_by_role("region", name="Messages")

    def drafts(self, game="Ur"):
        self.app.pick(game)
        self.app.button("Design a game").click()
        return self

    def start(self, source="A plain track", title="", how=None):
        self.drafts()
        self.page.get_by_label("Start from").select_option(label=source)
        if how:
            self.app.button(how).click()
        if title:
            self.page.get_by_label("Title").fill(title)
        self.app.button("Start a draft").click()
        return self.ready()

    def reopen(self):
        self.drafts()
        self.page.locator("button.draft").first.click()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(".bench .cm-line", state="attached")
        self.app.settle()
        return self

    @property
    def text(self):
        """The whole draft, as it is exported."""
        self.app.settle()
        self.app.button("Keep or export").click()
        return self.app.downloaded("Export").decode()

    def type_after(self, words, typed):
        """Type at the end of the line that has these words."""
        self.app.go("Text")
        self.page.locator(".cm-line", has_text=words).first.click()
        self.app.press("End")
        self.page.keyboard.type(typed)
        self.app.settle()

    def fill_in(self, label, value):
        self.app.go("Rules")
        field = self.page.locator(f'.bench-form input[aria-label="{label}"]')
        field.fill(value)
        field.press("Enter")
        self.app.settle()

    def choose(self, menu, entry):
        self.page.locator(f'.bench-tools select[aria-label="{menu}"]').select_option(label=entry)

    def tap(self, *cells):
        """As fast as the taps can come, with no wait between them."""
        for cell in cells:
            box = self.page.locator(f'.bench [data-cell="{cell}"] rect').last.bounding_box()
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.app.settle()
