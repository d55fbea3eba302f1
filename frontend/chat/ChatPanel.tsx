import type { ReactElement } from "react";
import { Button } from "../components/Button";
import "./chat.css";
import { Composer } from "./Composer";
import { setMuted } from "./muted";
import type { Conversation } from "./useChat";
import { useStickToEnd } from "./useStickToEnd";

const MOST_SHOWN = 300;

export function ChatPanel({ matchId, chat }: { matchId: string; chat: Conversation }): ReactElement {
  const { messages, silenced, unsent, isOwn, send, discard } = chat;
  return (
    <div className="chat">
      <div className="chat-scroll" role="log" aria-label="Messages" aria-live="off" tabIndex={0} {...useStickToEnd()}>
        <ol className="plain-list chat-messages">
          {messages.length + unsent.length === 0 && <li className="muted small chat-empty">No messages yet.</li>}
          {messages.slice(-MOST_SHOWN).map((message, index, shown) => (
            <li key={message.id} className={isOwn(message) ? "chat-message own" : "chat-message"}>
              {shown[index - 1]?.sender !== message.sender && (
                <div className="chat-sender">
                  <bdi>{message.nickname}</bdi>
                  {message.seat === null && <span className="badge">spectator</span>}
                  {!isOwn(message) && (
                    <button
                      type="button"
                      aria-label={`Mute ${message.nickname}`}
                      onClick={() => setMuted(message.sender, true)}
                    >
                      Mute
                    </button>
                  )}
                </div>
              )}
              <p dir="auto">{message.text}</p>
            </li>
          ))}
          {unsent.map(({ nonce, text, failure }) => (
            <li key={nonce} className="chat-message own unsent">
              <p dir="auto">{text}</p>
              {failure && (
                <div className="row small">
                  <span className="chat-failure" role="alert">
                    {failure}
                  </span>
                  <Button size="small" onClick={() => send(text, nonce)}>
                    Send again
                  </Button>
                  <Button size="small" variant="quiet" onClick={() => discard(nonce)}>
                    Discard
                  </Button>
                </div>
              )}
            </li>
          ))}
        </ol>
      </div>
      {silenced.length > 0 && (
        <div className="row">
          {silenced.map(({ sender, nickname }) => (
            <Button key={sender} size="small" onClick={() => setMuted(sender, false)}>
              Unmute <bdi>{nickname}</bdi>
            </Button>
          ))}
        </div>
      )}
      <Composer matchId={matchId} onSend={send} />
    </div>
  );
}
