import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { queries } from "../api/queries";
import { useFocus } from "../case/focus";
import { useFollowed } from "../representation/following";
import { toastError } from "../ui/toasts";
import { placeOf } from "./next";
import { indexAt, readChunks, setView, useView, WINDOW, chunksAround, type Filter } from "./reads";
import { startOf, type Chunk, type Plan } from "./wording";

/** The chunk in focus. It is known by a node, since others' splits and merges shift its number. */
export function useCursor(plan: Plan, filter: Filter, total: number) {
  const [, setFocus] = useFocus();
  const { focus, first, marked } = useFollowed();
  const position = focus?.chunk === undefined ? first : focus.position;
  const { chosen } = useView(plan.case_id);
  const start_char = chosen && chosen.position === position ? chosen.start_char : 0;
  const located = useQuery({
    ...indexAt(plan, filter, { position: position ?? 0, start_char }),
    enabled: position !== undefined,
  });
  const index = position === undefined ? undefined : located.data;
  const around = useQuery({
    ...chunksAround(plan, filter, index ?? 0),
    enabled: index !== undefined,
  });
  const holding = around.data?.chunks.filter(
    (one) => marked && position !== undefined && one.first <= position && position <= one.last,
  );
  const current = holding?.find(
    (one) => one.last !== position || one.end_char === null || start_char < one.end_char,
  );

  function choose(chunk: Chunk, at?: number) {
    if (at !== undefined) queries.setQueryData(indexAt(plan, filter, startOf(chunk)).queryKey, at);
    setView(plan.case_id, { chosen: startOf(chunk) });
    setFocus({ origin: "representation", ...placeOf(chunk) });
  }

  function goTo(at: number) {
    if (at < 0 || at >= total) return;
    queries.fetchQuery(chunksAround(plan, filter, at)).then(({ chunks }) => {
      const chunk = chunks[at % WINDOW];
      if (chunk) choose(chunk, at);
    }, toastError);
  }

  function step(by: 1 | -1) {
    const from = around.data?.chunks.findIndex((one) => one === current) ?? -1;
    if (around.data && from >= 0) goTo(around.data.start + from + by);
    else goTo(Math.max(Math.min((index ?? 0) + Math.min(by, 0), total - 1), 0));
  }

  // A link knows only the chunk's number, and the other panes follow nodes.
  const numbered = position === undefined ? focus?.chunk : undefined;
  const place = useEffectEvent((sequence: number) => {
    readChunks(plan, "all", { start: Math.max(sequence - 1, 0), count: 1 }).then(
      ({ chunks: [chunk] }) => {
        if (!chunk || !focus) return;
        setView(plan.case_id, { chosen: startOf(chunk) });
        setFocus({ ...focus, ...placeOf(chunk) });
      },
      toastError,
    );
  });
  useEffect(() => {
    if (numbered !== undefined) place(numbered);
  }, [numbered]);

  // A filter gives way when another pane chooses what it hides.
  const unhide = useEffectEvent((node: number) => {
    if (filter === "all" || !marked || focus?.origin === "representation") return;
    readChunks(plan, filter, { position: node, count: 1 }).then(({ chunks: [chunk] }) => {
      if (!chunk || chunk.first > node) setView(plan.case_id, { filter: "all" });
    }, toastError);
  });
  useEffect(() => {
    if (position !== undefined) unhide(position);
  }, [position, focus]);

  const reveal =
    index === undefined ? undefined : { index: Math.min(index, total - 1), cause: focus };
  return { current, reveal: total ? reveal : undefined, choose, goTo, step };
}
