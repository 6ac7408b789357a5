import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useDroppable,
  useSensor,
  useSensors,
  type DragEndEvent,
} from "@dnd-kit/core";
import { ChevronsLeftRight, ChevronsRightLeft } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Schema } from "../api/client";
import { Button } from "../ui/Button";
import { Await } from "../ui/states";
import { number, words } from "../ui/words";
import { useBoard, type BoardQuery, type Card, type Column } from "./cards";
import { CardFace, CaseCard } from "./CaseCard";
import styles from "./Columns.module.css";
import { moveTo, useMoving, type Move } from "./moving";

const useFolded = create(
  persist<Partial<Record<Column, boolean>>>(() => ({}), { name: "pergamum.folded" }),
);

/** With their gaps, as in the style sheet. */
const [LANE_WIDTH, RAIL_WIDTH, MARGINS] = [212, 38, 18];

function onResize(resized: () => void) {
  addEventListener("resize", resized);
  return () => removeEventListener("resize", resized);
}

/** The columns to fold. Closed cases give way when open ones would not fit, unless told otherwise. */
function useFolds(board: Schema<"Board">): (column: Column) => boolean {
  const chosen = useFolded();
  const width = useSyncExternalStore(onResize, () => innerWidth);
  const widths = board.columns.map((c) => (c.total && !chosen[c.column] ? LANE_WIDTH : RAIL_WIDTH));
  const crowded = widths.reduce((sum, one) => sum + one, MARGINS) > width;
  return (column) => chosen[column] ?? (crowded && ["completed", "quarantined"].includes(column));
}

const BY_MOUSE = { activationConstraint: { distance: 5 } };
const BY_TOUCH = { activationConstraint: { delay: 250, tolerance: 5 } };
// Only the board scrolls under a dragged card, and only close to its ends.
const SCROLLING = { threshold: { x: 0.05, y: 0 } };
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

export function Columns({ board, query }: Props) {
  const { stagesOf, ask } = useMoving();
  const [lifted, setLifted] = useState<Card | null>(null);
  const isFolded = useFolds(board);
  const meaning = (column: Column) => lifted && moveTo(lifted, stagesOf(lifted), column);
  const drop = ({ over }: DragEndEvent) => {
    const move = over && meaning(over.id as Column);
    setLifted(null);
    if (lifted && move) ask(lifted, move);
  };
  return (
    <DndContext
      sensors={useSensors(useSensor(MouseSensor, BY_MOUSE), useSensor(TouchSensor, BY_TOUCH))}
      collisionDetection={pointerWithin}
      autoScroll={SCROLLING}
      onDragStart={({ active }) => setLifted(active.data.current as Card)}
      onDragCancel={() => setLifted(null)}
      onDragEnd={drop}
    >
      <div className={styles.columns} tabIndex={0} role="group" aria-label="Columns">
        {board.columns.map((page) => (
          <Lane
            key={page.column}
            board={board}
            query={query}
            page={page}
            move={meaning(page.column)}
            folded={isFolded(page.column)}
          />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>
        {lifted && (
          <div className={styles.lifted} inert>
            <CardFace card={lifted} scope={board.scope} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

interface PageProps extends Props {
  page: Schema<"BoardColumn">;
}

/** One that is empty or folded shrinks to a rail, on which a card can still be dropped. */
function Lane({ move, folded, ...props }: PageProps & { move: Move | null; folded: boolean }) {
  const { column, total } = props.page;
  const { setNodeRef, isOver } = useDroppable({ id: column });
  const hint = move && HINTS[move.deed];
  return (
    <section
      ref={setNodeRef}
      className={styles.lane}
      aria-label={words(column)}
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
            onClick={() => useFolded.setState({ [column]: !folded })}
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
