// The table as it was left, and the ones before it, which Undo brings back even after a reload.
import { amend } from "../shell/route";
import { stored } from "../shell/storage";
import { readSandbox, type Sandbox, sandboxAddress, sandboxQuery } from "./address";

const mostUndone = 50;

/** Each is an address's query. */
const lastLeft = stored("sandbox", "");
const keptBefore = stored<string[]>("sandbox-before", []);

const read = (query: string, usual: Sandbox) => readSandbox(new URLSearchParams(query), usual);

export const lastSandbox = (usual: Sandbox) => read(lastLeft.get(), usual) ?? usual;

export function useChanges(sandbox: Sandbox) {
  // A link, Back or another tab may have left other coins than these.
  const [left, earlier] = [lastLeft.use(), keptBefore.use()];
  const before = left && left !== sandboxQuery(sandbox) ? [...earlier, left] : earlier;
  const show = (next: Sandbox, before: string[]) => {
    amend(sandboxAddress(next));
    lastLeft.set(sandboxQuery(next));
    keptBefore.set(before);
  };
  const last = before.at(-1);
  return {
    change: (part: Partial<Sandbox>) =>
      show({ ...sandbox, ...part }, [...before, sandboxQuery(sandbox)].slice(-mostUndone)),
    undo: last ? () => show(read(last, sandbox) ?? sandbox, before.slice(0, -1)) : undefined,
  };
}
