import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { useFocus, type Focus } from "../case/focus";
import { namesNodes, usePlace } from "../case/place";

export const ShowStructure = createContext<() => void>(() => undefined);

const FocusAtOpening = createContext<Focus | null>(null);

/** A view that the curator opens stays open for the focus of that moment, even if it loads later. */
export function Opened({ children }: { children: ReactNode }) {
  const [focus] = useState(useFocus()[0]);
  return <FocusAtOpening value={focus}>{children}</FocusAtOpening>;
}

/** The positions in focus. For a page, `first` is where to scroll and nothing is marked. */
export function useFollowed() {
  const [focus] = useFocus();
  const place = usePlace();
  const first = place?.first ?? focus?.position;
  const last = place?.last ?? focus?.last ?? first;
  const marked = namesNodes(focus) && first !== undefined && last !== undefined;
  const holds = (position: number) => marked && first <= position && position <= last;
  return { focus, first, last, marked, holds };
}

/** Gives way to the Structure tab when another pane chooses a node that this tab does not have. */
export function useHandOver(missed: boolean): void {
  const [focus] = useFocus();
  const atOpening = use(FocusAtOpening);
  const showStructure = use(ShowStructure);
  const due =
    missed && focus !== atOpening && namesNodes(focus) && focus.origin !== "representation";
  useEffect(() => {
    if (due) showStructure();
  }, [due, showStructure]);
}
