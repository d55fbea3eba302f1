import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit, type Document } from "yaml";
import { Field, type Path } from "./Field";
import { ScenarioError } from "./ScenarioError";

/** Each alias costs a search of its document. */
const MAX_ALIASES = 1000;

/** The documents of a YAML or JSON text, without the empty ones. */
export function parseDocuments(file: string, text: string): Field[] {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const refuse = (offset: number | undefined, reason: string): never => {
    throw new ScenarioError(file, lineAt(offset), reason);
  };
  let start = 0;
  try {
    // The library's own check for repeated keys takes quadratic time.
    const options = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" } as const;
    return [...parseAllDocuments(text, options)].flatMap((document) => {
      start = document.range[0];
      const [error] = document.errors;
      if (error) refuse(error.pos[0], `This is not valid YAML or JSON: ${error.message.slice(0, 200)}.`);
      checkKeysAndAliases(document, refuse);
      const value: unknown = document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIASES });
      return value === null ? [] : [new Field(value, { file, lineOf: (path) => lineAt(offsetOf(document, path)) })];
    });
  } catch (error) {
    if (error instanceof ScenarioError) throw error;
    const reason = error instanceof RangeError ? "it is nested too deeply" : (error as Error).message.slice(0, 200);
    return refuse(start, `This document cannot be read: ${reason}.`);
  }
}

function checkKeysAndAliases(document: Document, refuse: (offset: number | undefined, reason: string) => never): void {
  let aliases = 0;
  visit(document, {
    Alias(_key, { range }) {
      if (++aliases > MAX_ALIASES) refuse(range?.[0], `A document holds at most ${MAX_ALIASES} aliases.`);
    },
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const name = String(key.value);
        const hint = name === "name" ? " Put a line with --- between scenarios." : "";
        if (seen.has(name)) refuse(key.range?.[0], `The key "${name.slice(0, 60)}" is given twice.${hint}`);
        seen.add(name);
      }
    },
  });
}

/** Where a value's key or item starts. Behind an alias or a merge, that is where the alias stands. */
function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0];
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part) : undefined;
    node = isSeq(node) ? node.items[part as number] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}
