import { diffWordsWithSpace } from "diff";
import { useMemo } from "react";
import styles from "./WordDiff.module.css";

interface Props {
  before: string;
  after: string;
  /** One side alone, with its differing words marked. By default both, in one text. */
  side?: "before" | "after";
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
      {parts.map(({ value, added, removed }, index) => {
        if (added) return side !== "before" && <ins key={index}>{value}</ins>;
        if (removed) return side !== "after" && <del key={index}>{value}</del>;
        return value;
      })}
    </span>
  );
}
