import { Scissors } from "lucide-react";
import { useEffect, useId, useRef } from "react";
import { number } from "../ui/words";
import { LineText, type Line } from "./ChunkText";
import styles from "./dialog.module.css";
import { isAt, isBefore, type Cut } from "./wording";

const tokensOf = (lines: Line[]) => lines.reduce((sum, line) => sum + line.tokens, 0);

/** The lines before which a chunk may begin. */
const cutsIn = (lines: Line[]) => lines.filter((line) => line.is_fragment).slice(1);

/** A cut near the middle: between provisions if it can be, not in a row or after a heading. */
export function evenCut(lines: Line[]): Cut | undefined {
  const cost = (cut: Line) => {
    const before = lines.filter((line) => isBefore(line, cut));
    const last = before.at(-1);
    const isRough = last?.is_title || (cut.row !== null && last?.row === cut.row);
    const harm = isRough ? 1 : cut.depth / 4 + (cut.start_char ? 0.5 : 0);
    return Math.abs((2 * tokensOf(before)) / tokensOf(lines) - 1) + harm;
  };
  return cutsIn(lines).sort((one, other) => cost(one) - cost(other))[0];
}

interface Props {
  lines: Line[];
  at?: Cut;
  /** Where the boundary is before the change. */
  now?: Cut;
  onChange: (at: Cut) => void;
}

/** The text, with a radio button in each gap where the boundary could stand. */
export function CutPicker({ lines, at, now, onChange }: Props) {
  const name = useId();
  const cuts = new Set(cutsIn(lines));
  const group = useRef<HTMLDivElement>(null);
  // The dialog opens after its content is laid out.
  useEffect(() => {
    group.current?.querySelector(":checked")?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div
      ref={group}
      className={styles.cuts}
      role="radiogroup"
      aria-label="Where the later chunk begins"
    >
      {lines.map((line, index) => {
        const chosen = isAt(line, at);
        const opening = [line.label, line.text.slice(0, 60)].filter(Boolean).join(" ");
        return (
          <div key={index}>
            {cuts.has(line) && (
              <label data-chosen={chosen || undefined}>
                <input
                  type="radio"
                  name={name}
                  aria-label={`Before ${opening}`}
                  checked={chosen}
                  data-autofocus={chosen || undefined}
                  onChange={() => onChange(line)}
                />
                <i />
                {isAt(line, now) && <span>Now here</span>}
                {chosen && (
                  <span>
                    <Scissors />
                    {number(tokensOf(lines.slice(0, index)))} tokens above,{" "}
                    {number(tokensOf(lines.slice(index)))} below
                  </span>
                )}
              </label>
            )}
            <p className="source-text" style={{ marginLeft: line.depth * 16 }}>
              <LineText line={line} />
            </p>
          </div>
        );
      })}
    </div>
  );
}
