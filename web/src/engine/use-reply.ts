import { useLayoutEffect, useState } from "preact/hooks";
import { ask, type KeysOf, type Known, type RequestName } from "./ask";
import type { Fault } from "./protocol";

interface Replied<Reply> {
  /** The reply for the present key. */
  reply?: Reply;
  fault?: Fault;
  /** The same, or until it comes the one before, for a drawing that should not blink. */
  latest?: Reply;
}

/** Asks the engine, and again whenever `key` changes. An undefined key asks nothing. */
export function useReply<Reply>(key: unknown, request: () => Promise<Reply>): Replied<Reply> {
  const [answer, setAnswer] = useState<Replied<Reply> & { key?: unknown }>({});
  useLayoutEffect(() => {
    if (key === undefined) return setAnswer({});
    request().then(
      (reply) => setAnswer({ key, reply, latest: reply }),
      (fault) => setAnswer({ key, fault }),
    );
  }, [key]);
  if (key === undefined) return {};
  return answer.key === key ? answer : { latest: answer.latest };
}

/** The same for one request, which is made again whenever its keys change. */
export const useAsk = <Name extends RequestName, const Given extends KeysOf<Name>>(
  name: Name,
  keys: Known<Name, Given>,
) => useReply(JSON.stringify(keys), () => ask(name, keys));
