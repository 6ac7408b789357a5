import type { ReactNode } from "react";
import styles from "./find.module.css";
import { anyOf, findQuote } from "./patterns";

export interface Mark {
  start: number;
  end: number;
  kind: "match" | "current" | "quote";
}

/** What to mark in one page or block. `nth` is the match that Find is at, if it is there. */
export interface Sought {
  pattern?: RegExp | null;
  nth?: number;
  quote?: string;
  words?: string;
}

export function marksIn(text: string, { pattern, nth, quote, words = "" }: Sought): Mark[] {
  const sought = pattern ?? anyOf(words);
  const matches = [...(sought ? text.matchAll(sought) : [])].map(
    ({ index: start, 0: found }, index): Mark => ({
      start,
      end: start + found.length,
      kind: index === nth ? "current" : "match",
    }),
  );
  const quoted = quote ? findQuote(text, quote) : null;
  return quoted && !matches.length ? [{ ...quoted, kind: "quote" }] : matches;
}

/** The server counts code points, and a string counts UTF-16. */
export function marksOf(text: string, highlights: Pick<Mark, "start" | "end">[]): Mark[] {
  const characters = [...text];
  const at = (offset: number) => characters.slice(0, offset).join("").length;
  return highlights.map(({ start, end }) => ({ start: at(start), end: at(end), kind: "match" }));
}

/** A piece of a longer text, in which it begins at `start` and `marks` count. */
export function Marked({ text, start, marks }: { text: string; start: number; marks: Mark[] }) {
  const pieces: ReactNode[] = [];
  let done = 0;
  for (const mark of marks) {
    const [from, to] = [Math.max(mark.start - start, 0), Math.min(mark.end - start, text.length)];
    if (from >= to) continue;
    pieces.push(
      text.slice(done, from),
      <mark key={from} className={styles.mark} data-kind={mark.kind}>
        {text.slice(from, to)}
      </mark>,
    );
    done = to;
  }
  return [...pieces, text.slice(done)];
}
