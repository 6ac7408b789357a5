import type { Query, QueryKey } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { send, type Schema } from "./client";
import { queries } from "./queries";

/** Allows for the time that a message was under way. */
const MARGIN_SECONDS = 1;
const LONGEST_PAUSE_MS = 5000;

const queued = new WeakSet<Query>();

/** However fast changes come, a query has one request running and at most one to follow it. */
function readAgain(queryKey: QueryKey): void {
  for (const query of queries.getQueryCache().findAll({ queryKey })) {
    if (queued.has(query)) continue;
    queued.add(query);
    const running = query.state.fetchStatus === "fetching" ? query.promise : undefined;
    void Promise.allSettled([running]).then(() => {
      queued.delete(query);
      return queries.invalidateQueries({ queryKey: query.queryKey, exact: true });
    });
  }
}

function apply({ cases, covers }: Schema<"Changes">, since: number): void {
  const away = (Date.now() - since) / 1000 + MARGIN_SECONDS;
  const changed = Object.entries(cases).filter(([, age]) => covers == null || age <= away);
  const gap = covers != null && covers < away;
  if (gap) readAgain(["case"]);
  else for (const [caseId] of changed) readAgain(["case", caseId]);
  if (gap || changed.length) readAgain(["board"]);
}

/** `EventSource` cannot send the token, so the stream is read by hand. */
async function* messages(signal: AbortSignal): AsyncGenerator<Schema<"Changes">> {
  const response = await send(new Request("/pp/changes", { signal, cache: "no-store" }));
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
  }
}

/** Keeps every query up to date while the tab is shown. Returns whether changes are arriving. */
export function useLive(): boolean {
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    // Nothing is read before the shell is shown, so nothing earlier can have been missed.
    let heardAt = Date.now();
    let following = new AbortController();

    async function follow(signal: AbortSignal) {
      for (let failures = 0; !signal.aborted;) {
        failures += 1;
        try {
          for await (const changes of messages(signal)) {
            apply(changes, heardAt);
            [heardAt, failures] = [Date.now(), 0];
            setConnected(true);
          }
        } catch {
          // A stream that broke is opened again, like one that ended.
        }
        if (signal.aborted || !failures) continue;
        if (failures > 1) setConnected(false);
        const pause = Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS);
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }

    // A browser keeps six connections to a host, so a hidden tab gives its own up.
    function followIfShown() {
      following.abort();
      following = new AbortController();
      if (!document.hidden) void follow(following.signal);
    }

    followIfShown();
    document.addEventListener("visibilitychange", followIfShown);
    return () => {
      document.removeEventListener("visibilitychange", followIfShown);
      following.abort();
    };
  }, []);
  return connected;
}
