import { Argument } from "commander";
import { UsageError } from "../UsageError";

export interface MatchLink {
  id: string;
  /** What a link adds to the id. */
  server?: string;
  invite?: string;
}

export function matchArgument(): Argument {
  return new Argument("<match>", "the match's id, or its link").argParser(parseMatchLink);
}

/** `7`, `#7`, or `https://host/match/7#invite=KEY`. A refusal does not quote the text, which may hold an invite. */
export function parseMatchLink(text: string): MatchLink {
  const parts = /^(?:#|(.+?)\/match\/)?(\d{1,19})\/?([?#].*)?$/.exec(text.trim());
  if (!parts) throw new UsageError("A match is named by its id, such as 7, or by its link.");
  const [, server, id, extras = ""] = parts;
  const invite = new URLSearchParams(extras.replace(/[?#]/g, "&")).get("invite") ?? undefined;
  return { id: BigInt(id!).toString(), server, invite };
}

export function formatMatchLink({ id, server, invite }: MatchLink): string {
  const page = server ? `${server.replace(/(\/graphql)?\/*$/, "")}/match/${id}` : id;
  return invite ? `${page}#invite=${invite}` : page;
}
