import { useRef, useState } from "react";
import { explain } from "../api/explain";

export interface Action {
  /** The name given to `run`, while that is under way. */
  busy: string | null;
  /** Why the last one failed. */
  error: string | null;
  /** Does one thing at a time: a second tap while it is busy does nothing. */
  run: (name: string, act: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: null, error: null });
  const running = useRef(false);

  async function run(name: string, act: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: name, error: null });
    try {
      await act();
      setState({ busy: null, error: null });
    } catch (error) {
      setState({ busy: null, error: explain(error) });
    } finally {
      running.current = false;
    }
  }

  return { ...state, run: (name, act) => void run(name, act) };
}
