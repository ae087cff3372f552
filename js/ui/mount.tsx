import type { RenderProps } from "@anywidget/types";
import { type ComponentChildren, type ComponentType, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "./button";
import type { Model } from "./model";
import { Notice } from "./notice";
import { followTheme } from "./theme";

function ShowErrors({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return (
    <Notice kind="error">
      This view could not be drawn: {String(error)} <Button onClick={retry}>Try again</Button>
    </Notice>
  );
}

/** Make an anywidget module of a component: `export default mount(App)`. */
export function mount<Traits extends Record<string, unknown>>(App: ComponentType<{ model: Model<Traits> }>) {
  return {
    render({ model, el }: RenderProps<Traits>) {
      const root = document.createElement("div");
      root.className = "mw";
      // A click anywhere inside keeps the focus here, away from the notebook's one-key shortcuts.
      root.tabIndex = -1;
      // Notebook 7 hears a key first, and spares it only if the focused element itself says so.
      root.addEventListener("focusin", (event) => {
        (event.target as Element).setAttribute("data-lm-suppress-shortcuts", "true");
      });
      root.dataset.lmSuppressShortcuts = "true";
      root.addEventListener("keydown", (event) => event.stopPropagation());
      const stopFollowing = followTheme(el, root);
      el.append(root);
      render(
        <ShowErrors>
          <App model={model} />
        </ShowErrors>,
        root,
      );
      return () => {
        stopFollowing();
        render(null, root);
        root.remove();
      };
    },
  };
}
