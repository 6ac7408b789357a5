import { useState } from "react";
import { Marked, marksOf } from "../source/find/marks";
import type { Hit } from "./asked";
import styles from "./search.module.css";

const [SHORT, MOST_LINES] = [500, 3];

/** A long passage shows its lead-in and the lines with the most matches, until it is unfolded. */
export function Excerpt({ hit }: { hit: Hit }) {
  const [isWhole, setWhole] = useState(false);
  const marks = marksOf(hit.text, hit.highlights);
  const lines = [...hit.text.matchAll(/[^\n]+/g)].map(({ 0: text, index: start }) => ({
    text,
    start,
    matches: marks.filter((mark) => mark.end > start && mark.start < start + text.length).length,
  }));
  const best = lines.filter((line) => line.matches).sort((a, b) => b.matches - a.matches);
  const kept = best.slice(0, hit.matched_by.join() === "citation" ? undefined : MOST_LINES);
  const isFolded = !isWhole && hit.text.length > SHORT && kept.length > 0;
  const shown = lines.map((line) => !isFolded || kept.includes(line) || line.text.endsWith(":"));
  return (
    <>
      <blockquote className="source-text" lang={hit.language ?? undefined} dir="auto">
        {hit.context && <p className="muted">{hit.context} …</p>}
        {lines.map(({ text, start }, at) =>
          shown[at] ? (
            <p key={start}>
              <Marked {...{ text, start, marks }} />
              {shown[at + 1] === false && <span className="muted"> […]</span>}
            </p>
          ) : null,
        )}
      </blockquote>
      {(isWhole || shown.includes(false)) && (
        <button className={styles.more} aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show only the matches" : "Show the whole passage"}
        </button>
      )}
    </>
  );
}
