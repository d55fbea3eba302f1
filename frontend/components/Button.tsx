import type { ComponentProps, ReactElement } from "react";
import "./button.css";

export type ButtonVariant = "primary" | "secondary" | "quiet" | "danger" | "gold";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: ButtonVariant;
  size?: "small" | "large";
  /** Shows a spinner and ignores presses, but keeps the keyboard's focus, which `disabled` would drop. */
  busy?: boolean;
}

/** A link takes the same look from the classes `button primary large`. */
export function Button(props: ButtonProps): ReactElement {
  const { variant = "secondary", size, busy = false, className, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      className={["button", variant, size, className].filter(Boolean).join(" ")}
      aria-disabled={busy || rest["aria-disabled"]}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      {busy && <span className="spinner" aria-hidden="true" />}
      {children}
    </button>
  );
}
