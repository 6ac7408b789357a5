import { useDraggable } from "@dnd-kit/core";
import { Building2, UserRound } from "lucide-react";
import { memo, type MouseEvent, type SyntheticEvent } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Schema } from "../api/client";
import { Badge, CaseStatusBadge } from "../ui/Badge";
import { actorName, count, inSentence, number, plain, words } from "../ui/words";
import styles from "./Card.module.css";
import { isOpen, linkTo, type Card } from "./cards";
import { CardMenu, Counts, Due, Origin, Risk } from "./facets";
import { showing } from "./keyboard";
import { Marks } from "./Marks";
import { Title } from "./Title";

interface Props {
  card: Card;
  scope: Schema<"ScopeView">;
}

export function CaseCard({ card, scope }: Props) {
  const { setNodeRef, listeners, isDragging } = useDraggable({
    id: card.case_id,
    data: card,
    disabled: card.column === "completed",
  });
  const open = ({ target }: MouseEvent) => {
    if (!(target as Element).closest("a")) navigate(linkTo(card.case_id));
  };
  return (
    <li ref={setNodeRef} data-lifted={isDragging || undefined} onClick={open} {...listeners}>
      <CardFace card={card} scope={scope} />
    </li>
  );
}

/** A press in a card's menu neither opens the card nor lifts it. */
const keep = (event: SyntheticEvent) => event.stopPropagation();

export const CardFace = memo(function CardFace({ card, scope }: Props) {
  const { publication_status: state, completion } = card;
  const owner = [scope.operator, scope.tenant].filter(Boolean).join(" / ") || words(scope.kind);
  return (
    <article className={styles.card} aria-label={card.case_id} {...showing(card)}>
      <header>
        <span>{card.case_id}</span>
        <span className={styles.scope} title={`Scope: ${owner}`}>
          <Building2 />
          <span className="clipped">{owner}</span>
        </span>
        <span className="row" onClick={keep} onMouseDown={keep} onTouchStart={keep}>
          <CardMenu card={card} />
        </span>
      </header>
      <div>
        <Title card={card} linked />
        <Origin card={card} />
      </div>
      <div className={styles.badges}>
        {card.case_status !== "in_review" && <CaseStatusBadge status={card.case_status} />}
        {state && (
          <Badge
            tone={state.proposed ? "blue" : "grey"}
            proposed={state.proposed}
            title={state.proposed ? "Proposed" : undefined}
          >
            {words(state.value)}
          </Badge>
        )}
        <Risk card={card} />
        <Marks card={card} />
      </div>
      <Note card={card} />
      {isOpen(card) && (
        <div className={styles.task}>
          <p className="clipped" title={`The stage takes a ${inSentence(card.role)}`}>
            {words(card.role)}
          </p>
          <p className="row">
            <span className={styles.holder} data-held={card.assigned_to ? true : undefined}>
              <UserRound />
              <span className="clipped">{actorName(card.assigned_to ?? "Unassigned")}</span>
            </span>
            <Due card={card} />
          </p>
        </div>
      )}
      <Counts card={card} />
      <footer>
        <span className="clipped">{words(card.current_stage)}</span>
        <span>{completion}%</span>
        <progress aria-label="Stages approved" max={100} value={completion} />
      </footer>
    </article>
  );
});

/** The one thing that best says why the card is not moving. */
function Note({ card }: { card: Card }) {
  const { pages, pages_read: read, approved_by: approvers } = card;
  if (pages && read !== null) {
    return (
      <p className={styles.note} data-tone="blue">
        {read < pages ? `${number(read)} of ${count(pages, "page")} read` : "Building the AST"}
        <progress aria-label="Pages read" max={pages} value={read} />
      </p>
    );
  }
  const queues = [...new Set(card.troubles.map((trouble) => words(trouble.queue)))];
  const notes = [
    [card.closing_reason, "grey"],
    [card.dead_letter && `A step failed: ${inSentence(card.dead_letter.step)}`, "red"],
    [card.lapsed_exceptions > 0 && "An exception has ended, so the Gate is closed", "red"],
    [card.waits_for.length > 0 && `Waits for ${card.waits_for.join(", ")}`, "amber"],
    [card.case_status === "waiting" && approvers.length > 0 && "Needs a second approval", "amber"],
    [queues.join(", "), "amber"],
  ] as const;
  const [text, tone] = notes.find(([one]) => one) ?? [];
  if (!text) return null;
  const more = card.closing_reason ?? card.troubles.map((one) => plain(one.message)).join("\n");
  return (
    <p className={styles.note} data-tone={tone} title={more}>
      {text}
    </p>
  );
}
