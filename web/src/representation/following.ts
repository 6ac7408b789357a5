import { createContext, use, useEffect, useState } from "react";
import { useFocus } from "../case/focus";
import { namesNodes, usePlace } from "../case/place";

export const ShowStructure = createContext<() => void>(() => undefined);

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
  const [atOpening] = useState(focus);
  const showStructure = use(ShowStructure);
  const due =
    missed && focus !== atOpening && namesNodes(focus) && focus.origin !== "representation";
  useEffect(() => {
    if (due) showStructure();
  }, [due, showStructure]);
}
