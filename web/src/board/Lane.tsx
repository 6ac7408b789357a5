import { useDroppable } from "@dnd-kit/core";
import { ChevronsLeftRight, ChevronsRightLeft } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { number, words } from "../ui/words";
import { useBoard, type BoardQuery } from "./cards";
import { CaseCard } from "./CaseCard";
import styles from "./Columns.module.css";
import { fold } from "./folds";
import type { Move } from "./moving";

const HINTS: Partial<Record<Move["deed"], string>> = {
  advance: "Advance",
  admit: "Admit",
  return: "Return",
  quarantine: "Quarantine",
  reject: "Reject",
};

interface Props {
  board: Schema<"Board">;
  query: BoardQuery;
}

interface PageProps extends Props {
  page: Schema<"BoardColumn">;
}

/** One that is empty or folded shrinks to a rail, on which a card can still be dropped. */
export function Lane({
  move,
  folded,
  ...props
}: PageProps & { move: Move | null; folded: boolean }) {
  const { column, total } = props.page;
  const { setNodeRef, isOver } = useDroppable({ id: column });
  const hint = move && HINTS[move.deed];
  return (
    <section
      ref={setNodeRef}
      className={styles.lane}
      aria-label={words(column)}
      data-column={column}
      data-rail={!total || folded || undefined}
      data-move={move?.deed}
      data-over={isOver || undefined}
    >
      <header>
        <h2>{words(column)}</h2>
        {total > 0 && <span className={styles.total}>{number(total)}</span>}
        {hint && <span className={styles.hint}>{hint}</span>}
        {total > 0 && !hint && (
          <Button
            kind="quiet"
            small
            icon={folded ? ChevronsLeftRight : ChevronsRightLeft}
            label={`${folded ? "Unfold" : "Fold"} this column`}
            onClick={() => fold(column, !folded)}
          />
        )}
      </header>
      {total > 0 && !folded && (
        <ul data-cards>
          <Cards {...props} />
        </ul>
      )}
    </section>
  );
}

function Cards({ page, ...props }: PageProps) {
  const [more, setMore] = useState(false);
  const { column, next_cursor: cursor } = page;
  return (
    <>
      {page.cards.map((card) => (
        <CaseCard key={card.case_id} card={card} scope={props.board.scope} />
      ))}
      {cursor && more && <NextCards {...props} query={{ ...props.query, column, cursor }} />}
      {cursor && !more && (
        <li className={styles.more}>
          <Button kind="quiet" onClick={() => setMore(true)}>
            Show more
          </Button>
        </li>
      )}
    </>
  );
}

function NextCards(props: Props) {
  const next = useBoard(props.query);
  const page = next.data?.columns[0];
  if (page) return <Cards {...props} page={page} />;
  return (
    <li>
      <Await query={next} what="more cards">
        {() => null}
      </Await>
    </li>
  );
}
