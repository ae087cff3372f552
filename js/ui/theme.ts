/** Hosts name their themes in many ways, but each sets a text colour: light text means a dark page. */
function isDark(element: HTMLElement): boolean {
  const jupyter = document.body.dataset.jpThemeLight?.toLowerCase();
  if (jupyter === "true" || jupyter === "false") return jupyter === "false";
  const source = element.isConnected ? element : document.body;
  const [red = 0, green = 0, blue = 0] = (getComputedStyle(source).color.match(/[\d.]+/g) ?? []).map(Number);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}

/** Keep `root`'s data-theme equal to the theme around `host`. Returns a function that stops. */
export function followTheme(host: HTMLElement, root: HTMLElement): () => void {
  const update = () => {
    root.dataset.theme = isDark(host) ? "dark" : "light";
  };
  const observer = new MutationObserver(update);
  const attributeFilter = ["class", "theme", "data-theme", "data-jp-theme-light", "data-vscode-theme-kind"];
  for (const element of [document.documentElement, document.body]) {
    observer.observe(element, { attributeFilter });
  }
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", update);
  update();
  // Some hosts attach a view only after it has rendered.
  const frame = requestAnimationFrame(update);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
    system.removeEventListener("change", update);
  };
}
