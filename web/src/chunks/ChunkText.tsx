import type { Schema } from "../api/client";
import { number } from "../ui/words";
import styles from "./card.module.css";
import type { Chunk } from "./wording";

export type Line = Schema<"ChunkLine">;

export function LineText({ line }: { line: Line }) {
  return (
    <>
      {line.label && <span className={styles.label}>{line.label} </span>}
      {line.text}
    </>
  );
}

/** The lines, with the cells of each table row together. */
function rowsOf(lines: Line[]): [Line, ...Line[]][] {
  const rows: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    if (last && line.row !== null && last[0].row === line.row) last.push(line);
    else rows.push([line]);
  }
  return rows;
}

export function ChunkText({ chunk, folded }: { chunk: Chunk; folded?: boolean }) {
  const least = Math.min(...chunk.lines.filter((one) => !one.is_title).map((one) => one.depth));
  return (
    <div className={`source-text ${styles.text}`} data-folded={folded || undefined}>
      {chunk.context && (
        <p className={styles.context}>
          <span className="overline">Lead-in</span> {chunk.context.replaceAll("\n", " · ")}
        </p>
      )}
      {rowsOf(chunk.lines).map((cells) => {
        const { position, row, depth, is_title } = cells[0];
        return (
          <p
            key={position}
            data-title={is_title || undefined}
            data-row={row !== null || undefined}
            style={{ marginLeft: is_title || row !== null ? 0 : (depth - least) * 16 }}
          >
            {cells.map((line) => (
              <span key={line.position}>
                <LineText line={line} />
              </span>
            ))}
          </p>
        );
      })}
    </div>
  );
}

export function Tokens({ tokens, budget }: { tokens: number; budget: number }) {
  const isOver = tokens > budget;
  return (
    <span
      className={styles.tokens}
      data-tone={isOver ? "amber" : "grey"}
      title="An estimate, with the lead-in, against the profile's budget"
    >
      <i style={{ backgroundSize: `${Math.min(tokens / budget, 1) * 100}% 100%` }} />
      {number(tokens)} / {number(budget)} tokens
    </span>
  );
}
