import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { patternOf } from "./patterns";

const TYPING_MS = 150;
const REPORT_MS = 200;

/** A document as Find sees it: pages or blocks, counted from 0. */
export interface Searchable {
  count: number;
  text(unit: number): Promise<string> | string;
}

export interface Match {
  unit: number;
  nth: number;
}

interface Progress {
  pattern: RegExp | null;
  counts: number[];
  searched: number;
  unread: number;
}

export type Find = ReturnType<typeof useFind>;

/** Searches onwards from the unit in view and round to it again, and reports as it goes. */
export function useFind(
  within: Searchable,
  inView: () => number,
  show: (match: Match, pattern: RegExp) => void,
) {
  const [query, setQuery] = useState<string | null>(null);
  const pattern = useMemo(() => patternOf(query ?? ""), [query]);
  const [progress, setProgress] = useState<Progress>();
  const [current, setCurrent] = useState<Match>();
  const go = (match: Match) => {
    setCurrent(match);
    if (pattern) show(match, pattern);
  };
  const origin = useEffectEvent(inView);
  const first = useEffectEvent(go);

  useEffect(() => {
    if (!pattern) return;
    let stopped = false;
    const timer = setTimeout(async () => {
      const [from, counts] = [origin(), Array<number>(within.count).fill(0)];
      let [reported, unread, found] = [performance.now(), 0, false];
      for (let searched = 1; searched <= within.count; searched++) {
        const unit = (from + searched - 1) % within.count;
        const text = await Promise.resolve(within.text(unit)).catch(() => void unread++);
        if (stopped) return;
        counts[unit] = text?.match(pattern)?.length ?? 0;
        const isFirst: boolean = !found && !!counts[unit];
        found ||= isFirst;
        if (isFirst) first({ unit, nth: 0 });
        if (isFirst || searched === within.count || performance.now() > reported + REPORT_MS) {
          setProgress({ pattern, counts: [...counts], searched, unread });
          await new Promise((resume) => setTimeout(resume));
          reported = performance.now();
        }
      }
    }, TYPING_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
      setCurrent(undefined);
    };
  }, [pattern, within]);

  const { counts = [], searched = 0, unread = 0 } = progress?.pattern === pattern ? progress : {};
  const before = (unit: number) => counts.slice(0, unit).reduce((sum, one) => sum + one, 0);

  function step(by: 1 | -1) {
    if (!current || !counts[current.unit]) return;
    let { unit } = current;
    const nth = current.nth + by;
    if (nth >= 0 && nth < (counts[unit] ?? 0)) return go({ unit, nth });
    do unit = (unit + by + counts.length) % counts.length;
    while (!counts[unit]);
    go({ unit, nth: by > 0 ? 0 : (counts[unit] ?? 1) - 1 });
  }

  return {
    /** Null while Find is closed. */
    query,
    setQuery,
    pattern,
    current,
    step,
    unread,
    total: before(counts.length),
    place: current ? before(current.unit) + current.nth + 1 : 0,
    share: within.count ? searched / within.count : 1,
  };
}
