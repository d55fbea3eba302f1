import type { ReactElement } from "react";
import { announce } from "../components/notices";
import type { MatchProps } from "../match/matchProps";
import { ChatPanel } from "./ChatPanel";
import { useChat } from "./useChat";

/** A match's chat, for a screen that always shows it. `--chat-height` sets its height. */
export function Chat(props: MatchProps): ReactElement {
  const chat = useChat(props, ({ nickname, text }) => announce(`${nickname} says: ${text}`));
  return <ChatPanel matchId={props.match.id} chat={chat} />;
}
