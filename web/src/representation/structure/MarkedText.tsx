import { Fragment, type ReactNode } from "react";
import type { Schema } from "../../api/client";
import { words } from "../../ui/words";
import styles from "./document.module.css";

type Mark = Schema<"Mark">;
const LEADS_SOMEWHERE = ["cross_reference", "defined_term", "footnote_mark"];

interface Props {
  content: Schema<"Content">;
  /** Whether Tab stops at its references. */
  chosen: boolean;
  onFollow: (address: string) => void;
}

/** A node's text with its marks. Their offsets count code points. */
export function MarkedText({ content: { text = "", marks = [] }, chosen, onFollow }: Props) {
  if (!marks.length) return text;
  const points = Array.from(text);
  const edges = new Set([0, points.length, ...marks.flatMap((mark) => [mark.start, mark.end])]);
  const cuts = [...edges].sort((one, other) => one - other);

  function drawn(over: Mark[], piece: ReactNode, isFirst: boolean) {
    const kinds = over.map((mark) => mark.kind);
    const [link] = LEADS_SOMEWHERE.flatMap((kind) =>
      over.filter((mark) => mark.kind === kind && mark.targets?.length),
    );
    const title = kinds.map(words).join(", ");
    const marking = { className: styles.mark, "data-marks": kinds.join(" "), title };
    const address = link?.targets?.[0];
    if (!address) return <span {...marking}>{piece}</span>;
    return (
      <a
        {...marking}
        href={`?address=${encodeURIComponent(address)}`}
        tabIndex={chosen && isFirst ? 0 : -1}
        onClick={(event) => {
          event.stopPropagation();
          if (event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          onFollow(address);
        }}
      >
        {piece}
      </a>
    );
  }

  return cuts.map((start, index) => {
    const piece = points.slice(start, cuts[index + 1] ?? start).join("");
    const over = marks.filter((mark) => mark.start <= start && start < mark.end);
    const leftOut = marks.filter(
      (mark) => mark.start === start && mark.end === start && mark.kind !== "line_break_hyphen",
    );
    const begins = over.some((mark) => mark.start === start && mark.targets?.length);
    return (
      <Fragment key={start}>
        {leftOut.map((mark, order) => (
          <Fragment key={order}>
            {drawn([mark], mark.kind === "struck" ? <del>{mark.text}</del> : mark.text, true)}
          </Fragment>
        ))}
        {over.length ? drawn(over, piece, begins) : piece}
      </Fragment>
    );
  });
}
