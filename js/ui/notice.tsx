import type { ComponentChildren } from "preact";

const MARKS = { info: "i", good: "\u2713", warning: "!", error: "!" };

interface Props {
  kind?: keyof typeof MARKS;
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** A message in the page, which screen readers announce. */
export function Notice({ kind = "info", onDismiss, children }: Props) {
  return (
    <div class="mw-notice" data-kind={kind} role={kind === "error" ? "alert" : "status"}>
      <span class="mw-notice-mark" aria-hidden="true">
        {MARKS[kind]}
      </span>
      <div class="mw-notice-text">{children}</div>
      {onDismiss && (
        <button type="button" class="mw-close" aria-label="Dismiss" onClick={onDismiss}>
          ×
        </button>
      )}
    </div>
  );
}
