import { useFocus, type Focus } from "../case/focus";
import { namesNodes, usePlace, type Place } from "../case/place";

export interface Followed {
  focus: Focus | null;
  /** Only for a focus that names nodes. A page's place would light up all that is on it. */
  place?: Place;
}

export function useFollowed(): Followed {
  const [focus] = useFocus();
  const place = usePlace();
  return { focus, place: namesNodes(focus) ? place : undefined };
}
