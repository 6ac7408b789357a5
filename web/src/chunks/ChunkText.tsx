import type { Schema } from "../api/client";
import { number } from "../ui/words";
import styles from "./card.module.css";
import type { Chunk, Plan } from "./wording";

export type Line = Schema<"ChunkLine">;

export function LineText({ line }: { line: Line }) {
  return (
    <>
      {line.label && <span className={styles.label}>{line.label} </span>}
      {line.text}
    </>
  );
}

/** Neighbours that belong together, in groups. */
function runsOf(lines: Line[], joins: (first: Line, line: Line) => boolean): [Line, ...Line[]][] {
  const runs: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && joins(last[0], line)) last.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** A node's sentences, as one line again. */
const joined = (lines: Line[]): Line[] =>
  runsOf(lines, (first, line) => first.position === line.position).map((run) => ({
    ...run[0],
    text: run.map((one) => one.text).join(" "),
  }));

// A wider table would not fit the pane, so its cells wrap.
const MOST_COLUMNS = 6;

function Cells({ cells }: { cells: Line[] }) {
  const columns = [...new Set(cells.map((cell) => cell.column ?? 0))].sort((a, b) => a - b);
  return (
    <div
      className={styles.table}
      data-wide={columns.length > MOST_COLUMNS || undefined}
      style={{ gridTemplateColumns: `repeat(${columns.length}, auto)` }}
    >
      {runsOf(cells, (first, cell) => first.row === cell.row).map((row) => (
        <p key={row[0].position}>
          {row.map((cell) => (
            <span key={cell.position} style={{ gridColumn: columns.indexOf(cell.column ?? 0) + 1 }}>
              <LineText line={cell} />
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}

const inLine = (context: string) =>
  context
    .split("\n")
    .map((line) => line.replace(/^\|[ |]*|[ |]*\|$/g, ""))
    .join(" · ");

export function ChunkText({ chunk, folded }: { chunk: Chunk; folded?: boolean }) {
  const least = Math.min(...chunk.lines.filter((one) => !one.is_title).map((one) => one.depth));
  return (
    <div className={`source-text ${styles.text}`} data-folded={folded || undefined}>
      {chunk.context && (
        <p className={styles.context}>
          <span className="overline">Context</span> {inLine(chunk.context)}
        </p>
      )}
      {runsOf(joined(chunk.lines), (first, line) => first.row !== null && line.row !== null).map(
        (run) => {
          const [line] = run;
          if (line.row !== null) return <Cells key={line.position} cells={run} />;
          return (
            <p
              key={line.position}
              data-title={line.is_title || undefined}
              style={{ marginLeft: line.is_title ? 0 : (line.depth - least) * 16 }}
            >
              <LineText line={line} />
            </p>
          );
        },
      )}
    </div>
  );
}

export function Tokens({ tokens, plan }: { tokens: number; plan: Plan }) {
  const budget = plan.max_tokens;
  const isOver = tokens > budget;
  return (
    <span
      className={styles.tokens}
      data-tone={isOver ? "amber" : "grey"}
      title={
        plan.counted_by
          ? `With its context, as ${plan.counted_by} counts`
          : "An estimate, with its context"
      }
    >
      <i style={{ backgroundSize: `${Math.min(tokens / budget, 1) * 100}% 100%` }} />
      {number(tokens)} / {number(budget)} tokens
    </span>
  );
}
