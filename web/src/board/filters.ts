import { useSearchParams } from "wouter";
import type { Schema } from "../api/client";
import type { BoardQuery } from "./cards";

export const VIEWS = ["board", "mine", "exceptions", "dead-letters"] as const;
export type View = (typeof VIEWS)[number];

const FILTERS = [
  "q",
  "profile",
  "risk",
  "priority",
  "status",
  "role",
  "assignee",
  "overdue",
] as const;
export type Setting = (typeof FILTERS)[number] | "view" | "queue";

/** The `assignee` of tasks that nobody holds. No actor can have this name. */
export const NOBODY = "-";

/** The view and its filters, which live in the address so that it can be shared. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const get = (name: Setting) => params.get(name) ?? "";
  const set = (changes: Partial<Record<Setting, string>>) => {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: !("view" in changes) });
  };
  const chosen = FILTERS.filter((name) => get(name).trim());
  // The API checks the values, and says which of them is wrong.
  const query: BoardQuery = Object.fromEntries(
    chosen.map((name) =>
      name === "assignee" && get(name) === NOBODY ? ["unassigned", true] : [name, get(name)],
    ),
  );
  return {
    get,
    set,
    query,
    view: VIEWS.find((view) => view === get("view")) ?? "board",
    queue: (get("queue") || undefined) as Schema<"Queue"> | undefined,
    narrowed: chosen.length > 0,
    clear: () => set(Object.fromEntries(FILTERS.map((name) => [name, ""]))),
  };
}
