import { useRef, type SyntheticEvent } from "react";

const SCROLLER = "[data-entry]";

/**
 * Props for an element whose scrollers move by the same distance, so that an alignment holds.
 * Only the one that the person last touched leads, and a jump to a change is nobody's touch.
 */
export function useTogether(enabled: boolean) {
  const leader = useRef<{ element: Element; top: number }>(null);
  const lead = ({ target }: SyntheticEvent) => {
    const element = target instanceof Element ? target.closest(SCROLLER) : null;
    if (element && element !== leader.current?.element)
      leader.current = { element, top: element.scrollTop };
  };
  function follow({ target, currentTarget }: SyntheticEvent) {
    if (!leader.current || target !== leader.current.element) return;
    const { element, top } = leader.current;
    leader.current.top = element.scrollTop;
    for (const other of enabled ? currentTarget.querySelectorAll(SCROLLER) : []) {
      if (other !== element) other.scrollTop += element.scrollTop - top;
    }
  }
  return {
    release: () => void (leader.current = null),
    props: {
      onPointerDownCapture: lead,
      onWheelCapture: lead,
      onKeyDownCapture: lead,
      onScrollCapture: follow,
    },
  };
}
