import { useRef, useState, type ReactElement } from "react";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { announce } from "./notices";

const CONFIRMATION_MILLISECONDS = 2500;

/** A text to take away. Plain HTTP has no clipboard API, so it copies a selection, which is left for a manual copy. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy(button: HTMLElement): void {
    input.current?.select();
    if (!document.execCommand("copy")) return announce("It is selected: copy it by hand.");
    button.focus();
    announce("Copied.");
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMATION_MILLISECONDS);
  }

  return (
    <div className="row" style={{ flexWrap: "nowrap" }}>
      <input
        ref={input}
        className="input"
        aria-label={label}
        readOnly
        value={value}
        onFocus={(event) => event.target.select()}
      />
      <Button variant="primary" style={{ flex: "none" }} onClick={(event) => copy(event.currentTarget)}>
        <Icon name={copied ? "check" : "copy"} />
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
