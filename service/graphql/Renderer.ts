import { execute, type ExecutionArgs, type GraphQLError, type GraphQLFormattedError } from "graphql";

/** Turns a subscription's payloads into JSON, once for all the subscribers that sent the same document. */
export class Renderer {
  /** A payload reaches its subscribers within one turn of the event loop, and carries that moment's `chainTime`. */
  #thisTurn: Map<unknown, Map<string, Promise<string>>> | undefined;

  constructor(
    private readonly present: (error: GraphQLError) => GraphQLFormattedError,
    private readonly onRender: () => void,
  ) {}

  /** Only root fields take arguments, so the only variables that shape a result are those of `@skip` and `@include`. */
  static keyOf(query: string, { operationName, variableValues }: ExecutionArgs): string {
    const switches = Object.entries(variableValues ?? {}).filter(([, value]) => typeof value === "boolean");
    return JSON.stringify([operationName, switches, query]);
  }

  render(payload: unknown, key: string, args: ExecutionArgs): Promise<string> {
    if (!this.#thisTurn) {
      this.#thisTurn = new Map();
      setImmediate(() => (this.#thisTurn = undefined));
    }
    let rendered = this.#thisTurn.get(payload);
    if (!rendered) this.#thisTurn.set(payload, (rendered = new Map()));
    let json = rendered.get(key);
    if (!json) rendered.set(key, (json = this.#execute(payload, args)));
    return json;
  }

  async #execute(rootValue: unknown, args: ExecutionArgs): Promise<string> {
    this.onRender();
    const { data, errors } = await execute({ ...args, rootValue });
    return JSON.stringify({ data, errors: errors?.map(this.present) });
  }
}
