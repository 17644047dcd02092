// A widget with no face: it names the stock sliders beside it, whose handles ipywidgets leaves nameless.
function nameSliders(box) {
  for (const handle of box.querySelectorAll('.widget-slider [role="slider"]:not([aria-label])')) {
    handle.setAttribute("aria-label", handle.closest(".widget-slider").querySelector(".widget-label").textContent);
  }
}

export default {
  render({ el }) {
    let frame, box;
    const watcher = new MutationObserver(() => nameSliders(box));
    const begin = () => {
      box = el.parentElement;
      if (!box) return void (frame = requestAnimationFrame(begin));
      nameSliders(box);
      watcher.observe(box, { childList: true, subtree: true });
    };
    begin();
    return () => {
      cancelAnimationFrame(frame);
      watcher.disconnect();
    };
  },
};
