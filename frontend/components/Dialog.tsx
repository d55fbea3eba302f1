import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from "react";
import { Button } from "./Button";
import { Icon } from "./Icon";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** Asked for by Escape, the backdrop and the close button. */
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal that is open while it is rendered; a sheet on a phone. Focus starts on `[data-autofocus]`, if there is one. */
export function Dialog({ title, onClose, wide = false, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // A layout effect closes it while it is still in the document, so that the browser gives the focus back.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && !event.currentTarget.open && onClose()}
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="dialog-body stack">
        <div className="dialog-heading">
          <h2 id={titleId}>{title}</h2>
          <Button variant="quiet" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
