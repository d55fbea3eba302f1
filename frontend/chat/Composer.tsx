import { type FormEvent, type ReactElement, useId, useState } from "react";
import { Button } from "../components/Button";

const MOST_CHARACTERS = 500;
const COUNT_FROM = 400;

/** By match, so that what was half typed outlives the start of the match and a closed sheet. */
const drafts = new Map<string, string>();

export function Composer({ matchId, onSend }: { matchId: string; onSend: (text: string) => void }): ReactElement {
  const countId = useId();
  const [draft, setDraft] = useState(drafts.get(matchId) ?? "");
  const text = draft.replace(/\p{Cc}/gu, " ").trim();
  const length = [...text].length;
  const tooLong = length > MOST_CHARACTERS;

  function change(value: string): void {
    drafts.set(matchId, value);
    setDraft(value);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (length === 0 || tooLong) return;
    onSend(text);
    change("");
  }

  return (
    <form className="chat-composer" onSubmit={submit}>
      <input
        className="input"
        aria-label="Message"
        placeholder="Say something"
        autoComplete="off"
        enterKeyHint="send"
        value={draft}
        aria-invalid={tooLong}
        aria-describedby={countId}
        onChange={(event) => change(event.target.value)}
      />
      <Button type="submit" variant="primary">
        Send
      </Button>
      <p id={countId} className={tooLong ? "small chat-failure" : "small muted"} aria-live={tooLong ? "polite" : "off"}>
        {tooLong && `Too long: a message has at most ${MOST_CHARACTERS} characters, and this has ${length}.`}
        {!tooLong && length >= COUNT_FROM && `${length} of ${MOST_CHARACTERS} characters`}
      </p>
    </form>
  );
}
