import { diffWordsWithSpace } from "diff";
import { useMemo } from "react";
import styles from "./WordDiff.module.css";

interface Props {
  before: string;
  after: string;
  /** One side alone, with its differing words marked. By default both, in one text. */
  side?: "before" | "after";
}

type Part = { value: string; added?: boolean; removed?: boolean };

/** Changes that only a space parts are one change, or a rewritten sentence would interleave. */
function joined(parts: Part[]): Part[] {
  const found: Part[] = [];
  let [gone, come] = ["", ""];
  function flush() {
    if (gone) found.push({ value: gone, removed: true });
    if (come) found.push({ value: come, added: true });
    gone = come = "";
  }
  parts.forEach(({ value, added, removed }, index) => {
    const bridges = gone && come && !value.trim() && index < parts.length - 1;
    if (added || removed || bridges) {
      if (!added) gone += value;
      if (!removed) come += value;
    } else {
      flush();
      found.push({ value });
    }
  });
  flush();
  return found;
}

export function WordDiff({ before, after, side }: Props) {
  const parts = useMemo(
    () =>
      // Long texts with little in common would hold up the page.
      diffWordsWithSpace(before, after, { maxEditLength: 2000 }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );
  return (
    <span className={styles.diff} data-side={side}>
      {joined(parts).map(({ value, added, removed }, index) => {
        if (added) return side !== "before" && <ins key={index}>{value}</ins>;
        if (removed) return side !== "after" && <del key={index}>{value}</del>;
        return value;
      })}
    </span>
  );
}
