import { useEffect, useEffectEvent, useState } from "react";

/** Tells of a value that is being typed or dragged, once it rests. */
export function useResting(value: string, tell: (value: string) => void, pause = 200) {
  const [draft, setDraft] = useState<string>();
  const rest = useEffectEvent((rested: string) => {
    tell(rested);
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => rest(draft), pause);
    return () => clearTimeout(timer);
  }, [draft, pause]);
  return [draft ?? value, setDraft] as const;
}
