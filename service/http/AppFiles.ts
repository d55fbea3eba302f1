import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export interface AppFile {
  type: string;
  etag: string;
  bytes: Buffer;
  compressed?: { br: Buffer; gzip: Buffer };
}

const COMPRESSIBLE: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const PACKED: Record<string, string> = { ".png": "image/png", ".ico": "image/x-icon", ".woff2": "font/woff2" };

async function load(path: string): Promise<AppFile> {
  const bytes = await readFile(path);
  const etag = `W/"${createHash("sha256").update(bytes).digest("base64url").slice(0, 22)}"`;
  const type = COMPRESSIBLE[extname(path)];
  if (!type) return { type: PACKED[extname(path)] ?? "application/octet-stream", etag, bytes };
  // The first visitor waits for this, and the top quality is many times slower for a few percent.
  const [br, gz] = await Promise.all([
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
    promisify(gzip)(bytes),
  ]);
  return { type, etag, bytes, compressed: { br, gzip: gz } };
}

/** The built app's files, each compressed once, and again when a build replaces it. */
export class AppFiles {
  readonly #loaded = new Map<string, { modified: number; file: Promise<AppFile> }>();

  constructor(private readonly directory: string) {}

  /** @param name A URL's path. A build makes only plain names, so nothing is decoded and no part starts with a dot. */
  async find(name: string): Promise<AppFile | undefined> {
    if (!/^(\/[\w@~-][\w@~.-]*)+$/.test(name)) return undefined;
    const path = join(this.directory, name);
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) return undefined;
    let entry = this.#loaded.get(path);
    if (entry?.modified !== stats.mtimeMs) {
      entry = { modified: stats.mtimeMs, file: load(path) };
      this.#loaded.set(path, entry);
      entry.file.catch(() => this.#loaded.delete(path));
    }
    return entry.file;
  }
}
