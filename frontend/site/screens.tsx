import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { CardBack } from "../cards/CardBack";
import { Page } from "./Page";

interface MessageProps {
  title: string;
  children: ReactNode;
}

export function Loading({ note = "Loading…" }: { note?: string }): ReactElement {
  return (
    <main className="loading cloth on-cloth">
      <div className="loading-cards" aria-hidden="true">
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <h1 className="visually-hidden">Whot</h1>
      <p role="status">{note}</p>
    </main>
  );
}

/** A screen with one thing to say, and a way on. */
export function Message({ title, children, action }: MessageProps & { action: ReactNode }): ReactElement {
  return (
    <Page title={title} className="page message stack">
      <div className="message-cards" aria-hidden="true">
        <CardBack />
        <CardBack />
      </div>
      <h1>{title}</h1>
      <p className="muted">{children}</p>
      <div className="row">{action}</div>
    </Page>
  );
}

export function NotFound(props: MessageProps): ReactElement {
  const action = (
    <Link href="/" className="button primary large">
      Go to the lobby
    </Link>
  );
  return <Message {...props} action={action} />;
}
