import { useEffect, useRef } from "react";
import { Maker } from "../agents/Maker";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { ChunkPlanSummary } from "../chunks/ChunkPlanSummary";
import { kindName } from "../knowledge/shapes";
import { useSource } from "../source/queries";
import { Notice } from "../ui/Notice";
import styles from "./card.module.css";
import { CardActions } from "./CardActions";
import { Carried, CarriedBadge } from "./Carried";
import { Decisions, StatusBadge } from "./Decisions";
import { useDesk } from "./desk";
import { Quotes } from "./Quotes";
import {
  conflictOf,
  focusOn,
  isAwaiting,
  isInForce,
  isOpen,
  isRetired,
  typed,
  type Proposal,
} from "./model";
import { Conflict } from "./values/Conflict";
import { ValueView } from "./values/ValueView";
import { summary, titleOf } from "./wording";
import { actorName, plain } from "../ui/words";

interface Props {
  proposal: Proposal;
  /** One line, until it is the current one. */
  brief?: boolean;
  followed?: boolean;
}

const METHODS = {
  rule: "by rule",
  model: "by a model",
  calibrated: "calibrated",
  person: "by its author",
};

/** The API then leaves every value out, which is not the same as there being none. */
const useIsWithheld = () => useSource(useCase().case.case_id).data?.withheld === "no_right";
const WITHHELD = "Hidden, as the rights have ended";

export function ProposalCard({ proposal, brief, followed }: Props) {
  const [desk, [focus, setFocus]] = [useDesk(), useFocus()];
  const { proposal_id: id, field, value, confidence } = proposal;
  const element = useRef<HTMLElement>(null);
  const current = desk.current === id;
  useEffect(() => {
    if (!desk.claim(id)) return;
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "nearest" });
  });
  const unfolded = brief && current;
  useEffect(() => {
    if (unfolded && element.current === document.activeElement)
      element.current?.scrollIntoView({ block: "nearest" });
  }, [unfolded]);
  const folded = brief && !current && field !== "chunk_plan";
  const line = useIsWithheld() && value === null ? WITHHELD : summary(field, value);
  const one = typed(field, value);
  const title = one.field === "assertion" && value ? kindName(one.value) : titleOf(proposal);
  return (
    <article
      ref={element}
      className={styles.card}
      aria-label={titleOf(proposal)}
      aria-current={current}
      tabIndex={0}
      data-entry={current || undefined}
      data-state={
        isInForce(proposal)
          ? "accepted"
          : isRetired(proposal) || proposal.status === "rejected"
            ? "out"
            : "proposed"
      }
      data-folded={folded || undefined}
      data-followed={followed || undefined}
      onClick={() => desk.mark(id)}
      onFocus={(event) => {
        // Marking folds another card, which would move a button from under a pressed pointer.
        if (event.target.matches("article, :focus-visible")) desk.mark(id);
        if (event.target === element.current && focus?.proposalId !== id)
          setFocus(focusOn(proposal));
      }}
    >
      <header>
        <h4>{folded && field === "extraction_conflict" ? "Conflict" : title}</h4>
        {folded ? (
          <span className="grow clipped">{field !== "assertion" && line}</span>
        ) : (
          <span className="grow muted small clipped">
            {Math.round(confidence.score * 100)}% confidence, {METHODS[confidence.method ?? "rule"]}
          </span>
        )}
        {proposal.carried && isAwaiting(proposal) ? (
          <CarriedBadge proposal={proposal} />
        ) : (
          <StatusBadge proposal={proposal} />
        )}
      </header>
      {folded && field === "assertion" && <p className={styles.excerpt}>{line}</p>}
      {!folded && <Body proposal={proposal} current={current} />}
    </article>
  );
}

function Body({ proposal, current }: { proposal: Proposal; current: boolean }) {
  const open = isOpen(useCase(), proposal);
  const { field, value, advice, reasoning, generated_by: author } = proposal;
  const conflict = conflictOf(proposal);
  const withheld = useIsWithheld() && value === null;
  return (
    <>
      {withheld ? (
        <p className="muted">{WITHHELD}</p>
      ) : conflict ? (
        <Conflict proposal={proposal} conflict={conflict} />
      ) : field === "chunk_plan" ? (
        <ChunkPlanSummary proposal={proposal} />
      ) : (
        <ValueView field={field} value={value} />
      )}
      {proposal.value_digest !== proposal.proposed_digest &&
        field !== "chunk_plan" &&
        !withheld &&
        !conflict && (
          <p className="muted small">First proposed: {summary(field, proposal.proposed_value)}</p>
        )}
      <Quotes proposal={proposal} />
      <p className={styles.reason}>
        <strong>{actorName(author)}:</strong>{" "}
        {author === "ZARA" ? plain(conflict?.cause ?? reasoning) : reasoning}
      </p>
      {advice && open && <Notice tone="amber">{plain(advice)}</Notice>}
      {open && <Carried proposal={proposal} />}
      <Maker proposal={proposal} />
      <Decisions proposal={proposal} />
      <CardActions proposal={proposal} current={current} />
    </>
  );
}
