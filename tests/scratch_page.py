"""Drives a lab as a learner does, through the public markup."""

# An observer, so that no polling interval is added to a measured time.
UNTIL_STATE = """(root, pattern) => new Promise((resolve) => {
  const look = () => new RegExp(pattern).test(root.dataset.state) && resolve(root.dataset.state);
  new MutationObserver(look).observe(root, { attributeFilter: ["data-state"] });
  look();
})"""


class Lab:
    def __init__(self, page, lab_id="scratch"):
        self.page = page
        self.root = page.locator(f'[data-lab="{lab_id}"]')
        self.editor = self.root.locator(".cm-content")
        self.output = self.root.locator("[data-role=output]")

    def press(self, action):
        # As a real click does, it takes the focus, without which the editor's help never starts.
        click = "(button) => { button.focus({ preventScroll: true }); button.click(); }"
        self.root.locator(f"[data-action={action}]").evaluate(click)

    def until(self, states="done|passed|failed|error|stopped"):
        return self.root.evaluate(UNTIL_STATE, f"^({states})$")

    def start(self, code):
        self.editor.fill(code)
        self.press("run")

    def run(self, code):
        """What the code printed. It must end without an error."""
        self.start(code)
        assert self.until() == "done", self.root.inner_text()
        return self.output.text_content().strip()

    def spin(self, code="while 1: pass"):
        self.start(code)
        assert self.until("running|done|error") == "running", self.root.inner_text()

    def stop(self):
        self.press("stop")
        assert self.until() == "stopped"
