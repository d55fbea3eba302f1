import { createHash } from "node:crypto";

function inlineScriptHashes(html: string): string[] {
  return [...html.matchAll(/<script\b[^>]*>([\s\S]*?)<\/script>/g)].flatMap(([, code]) =>
    code ? [`'sha256-${createHash("sha256").update(code.replace(/\r\n?/g, "\n")).digest("base64")}'`] : [],
  );
}

function overHttpAndWebSocket(url: string): string[] {
  const { protocol, host } = new URL(url);
  const secure = protocol === "https:" || protocol === "wss:" ? "s" : "";
  return [`http${secure}://${host}`, `ws${secure}://${host}`];
}

/** The page holds keys, so it runs only its own code and talks only to the given endpoints. */
export function contentSecurityPolicy(html: string, endpoints: string[]): string {
  return [
    "default-src 'self'",
    ["script-src 'self' 'wasm-unsafe-eval'", ...inlineScriptHashes(html)].join(" "),
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    ["connect-src 'self' data:", ...new Set(endpoints.flatMap(overHttpAndWebSocket))].join(" "),
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
