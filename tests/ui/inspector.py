"""The inspector of any asset, as a test uses it. Controls go by their labels."""


class Inspector:
    def __init__(self, editor):
        self.editor = editor
        self.panel = editor.find("Inspector")

    def control(self, name, role=None):
        """Scrolled into sight."""
        widget = self.editor.find(name, role, self.panel)
        panel = self.editor.box(self.panel)
        for _ in range(40):
            _, y = self.editor.point(widget)
            if panel.y + 16 < y < panel.y + panel.height - 16:
                return widget
            self.editor.click((panel.x + 5, panel.y + 5), 5 if y > panel.y + 16 else 4, times=3)
        raise AssertionError(f"{name!r} will not come into sight")

    def press(self, name):
        self.editor.click(self.control(name, "push button"))

    def switch(self, name):
        self.editor.click(self.control(name, "check box"))

    def fill(self, name, text):
        self.editor.fill(self.control(name, "text"), str(text))

    def field(self, name):
        return self.editor.text_of(self.editor.find(name, "text", self.panel))

    def has(self, name):
        return self.editor.has(name, within=self.panel)

    def pick(self, button, choice):
        """From the list that the button opens."""
        self.editor.pick(self.control(button, "push button"), choice)

    def add_asset(self, kind, name):
        """Of any kind, from the sidebar's menu."""
        editor = self.editor
        editor.click(editor.find("Add…", "push button"))
        editor.activate("New " + kind, "push button")
        editor.wait_for_focus(editor.find("New Name", "text", editor.asset_list))
        editor.type(name)
        editor.keys("Return")
        editor.sidebar(name)
