"""The demo's page in Chromium. Each method does its action once, and returns when the page has its answer."""

PATIENCE = 60_000

_REPORT_UNREADY_PICTURES = """
new MutationObserver(() => {
  for (const image of document.querySelectorAll("#chat img")) {
    if (!image.complete || !image.naturalWidth) console.error(`shown before it was ready: ${image.src}`);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["src"] });
"""

# Playwright's own waits poll, which would take longer than the actions do.
_ANSWERED = f"""new Promise((resolve, reject) => {{
  const chat = document.getElementById("chat");
  const look = () => chat.ariaBusy === "false" && (watch.disconnect(), resolve());
  const watch = new MutationObserver(look);
  watch.observe(chat, {{ attributes: true }});
  setTimeout(reject, {PATIENCE}, new Error("an action got no answer"));
  look();
}})"""


class Tab:
    def __init__(self, page, is_phone):
        self.page, self.is_phone = page, is_phone
        self.box = page.get_by_role("combobox", name="Message")
        self.notice = page.locator("#notice")
        self.last = page.locator("article").last
        self.private = page.locator("article.private")
        self.faults = []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))

    async def open(self, address):
        await self.page.add_init_script(_REPORT_UNREADY_PICTURES)
        await self.page.goto(address)
        await self.answered()

    async def answered(self):
        await self.page.evaluate(_ANSWERED)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last

    async def press(self, what):
        target = self.button(what) if isinstance(what, str) else what
        await (target.tap() if self.is_phone else target.click())
        await self.answered()

    async def send(self, line):
        await self.box.fill(line)
        await self.page.keyboard.press("Enter")
        await self.answered()

    async def choose(self, prompt, label):
        await self.last.get_by_role("combobox", name=prompt).select_option(label=label)
        await self.answered()

    async def open_members(self):
        """Show the list of members, which a desktop always has. On a phone, a second call hides it."""
        if self.is_phone:
            await self.press("Members")

    close_members = open_members
