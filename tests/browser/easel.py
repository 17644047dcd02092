"""Draws any frame with the real renderer, so that a test can look at many positions without playing up to each."""

from tests.browser.steps import wait_for_board
from toolkit.scene import Asset, bundle
from toolkit.scene.renderer_words import renderer_words
from toolkit.scene.wire import encode, find

MOUNT = """async (host, [loader, modules, words]) => {
    const { importModules } = await import(URL.createObjectURL(new Blob([loader], { type: "text/javascript" })));
    const { Renderer } = await importModules(modules);
    host.replaceChildren();
    window.easel = new Renderer(host, () => {}, words, "");
}"""
SHOW = """async ([assets, frame]) => {
    for (const [key, data] of assets) await easel.receive({ type: "asset", key, data });
    easel.receive({ type: "frame", whole: true, serial: 1, frame });
    for (const animation of document.getAnimations()) animation.finish();
    for (const node of easel.root.querySelectorAll("*")) node.scrollTop = 0;
    easel.root.scrollIntoView();
    for (let turn = 0; turn < 3; turn++) await new Promise(requestAnimationFrame);
}"""
ROOM_PAGE = (
    '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0"><main></main>'
)


class Easel:
    def __init__(self, page, host):
        self.page = page
        self._sent = set()
        loader = bundle.modules("loader.js")["loader.js"]
        modules = [[name, source] for name, source in bundle.modules("renderer.js").items()]
        host.evaluate(MOUNT, [loader, modules, renderer_words()])

    @classmethod
    def in_notebook(cls, lab, page):
        """In the place of a real table, which has fetched plotly.js."""
        lab.run(page, "tk.play(tk.Borders(), ['Ana'])")
        wait_for_board(page)
        return cls(page, page.locator(".tt-root").locator(".."))

    @classmethod
    def on_bare_page(cls, page, styles=None):
        """As in a room, where the table has the whole window."""
        page.set_content(ROOM_PAGE)
        page.add_style_tag(content=styles or bundle.styles())
        easel = cls(page, page.locator("main"))
        page.evaluate("(data) => easel.receive({ type: 'asset', key: 'plotly', data })", bundle.plotly_js())
        return easel

    def show(self, frame, **supports):
        assets = [[asset.key, asset.data] for asset in find(Asset, frame) if asset.key not in self._sent]
        self._sent |= {key for key, _ in assets}
        self.page.evaluate(SHOW, [assets, encode(frame, lambda _: "press_token") | supports])
