import { createContext, use, useState, type ReactNode } from "react";

export type Pane = "source" | "representation" | "review";

/** What the three panes follow. Whoever sets it gives what they know, and each pane takes what it can show. */
export interface Focus {
  origin: Pane | "link";
  /** AST positions, both ends included. */
  position?: number;
  last?: number;
  nodeId?: string;
  address?: string;
  page?: number;
  quote?: string;
  /** The words that a search matched, with spaces between. */
  words?: string;
  proposalId?: string;
  findingKey?: string;
  /** A chunk's sequence number. */
  chunk?: number;
}

type Following = [Focus | null, (focus: Focus | null) => void];
const FocusContext = createContext<Following>([null, () => undefined]);

function linked(): Focus | null {
  const query = new URLSearchParams(location.search);
  const text = (name: string) => query.get(name) || undefined;
  const whole = (name: string) =>
    /^\d{1,9}$/.test(text(name) ?? "") ? Number(text(name)) : undefined;
  const named = {
    proposalId: text("proposal"),
    findingKey: text("finding"),
    position: whole("position"),
    last: whole("last"),
    words: text("words")?.slice(0, 1000),
    address: text("address"),
    page: whole("page"),
    chunk: whole("chunk"),
  };
  return Object.values(named).some((one) => one !== undefined)
    ? { origin: "link", ...named }
    : null;
}

export function FocusProvider({ children }: { children: ReactNode }) {
  return <FocusContext value={useState(linked)}>{children}</FocusContext>;
}

export const useFocus = (): Following => use(FocusContext);
