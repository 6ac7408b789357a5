import { Check } from "lucide-react";
import { useState } from "react";
import { useFocus } from "../../case/focus";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { WordDiff } from "../../ui/WordDiff";
import { count, words } from "../../ui/words";
import styles from "./conflicts.module.css";
import { isSettled, namesOf, pickOf, variantsOf, type Dispute, type Reading } from "./disputes";

const PLACES_AT_ONCE = 20;

interface Props extends Dispute {
  /** Tab stops only in the chosen card, and so leads from the list straight to it. */
  current: boolean;
  onPick?: (reading: Reading) => void;
}

export function ConflictCard({ conflict, proposal, current, onPick }: Props) {
  const { recommended, places = [] } = conflict;
  const settled = isSettled(proposal);
  const variants = variantsOf(conflict.candidates);
  const advised = conflict.candidates[recommended] ?? "";
  const rival = variants.find(([text]) => text !== advised)?.[0] ?? advised;
  return (
    <>
      <div className="row">
        <h3>{words(conflict.code ?? "conflict")}</h3>
        <span className="grow muted small">{conflict.pdf_page && `Page ${conflict.pdf_page}`}</span>
        {settled ? (
          <Badge tone="green" icon={Check}>
            {proposal.decisions.at(-1)?.actor_kind === "policy" ? "Settled by policy" : "Settled"}
          </Badge>
        ) : (
          <Badge tone="amber" proposed>
            {words(proposal.status)}
          </Badge>
        )}
      </div>
      <p className="muted small">{conflict.cause}</p>
      {variants.map(([text, readings]) => {
        const isPicked = readings.includes(pickOf(proposal));
        const reading = isPicked ? pickOf(proposal) : (readings[0] as Reading);
        return (
          <div
            key={text}
            className={styles.variant}
            role="group"
            aria-label={namesOf(readings)}
            data-used={(settled && isPicked) || undefined}
          >
            <div className="row small">
              <strong className="clipped" title={namesOf(readings)}>
                {namesOf(readings)}
              </strong>
              {readings.includes(recommended) && (
                <Badge tone="blue">Recommended, {Math.round(conflict.confidence * 100)}%</Badge>
              )}
              <span className="grow" />
              {settled && isPicked ? (
                <span className={styles.used}>In use</span>
              ) : (
                onPick && (
                  <Button small tabIndex={current ? 0 : -1} onClick={() => onPick(reading)}>
                    Use this
                  </Button>
                )
              )}
            </div>
            <p className="source-text" dir="auto">
              {text ? (
                <WordDiff before={text === advised ? rival : advised} after={text} side="after" />
              ) : (
                <span className="muted">Nothing is read here.</span>
              )}
            </p>
          </div>
        );
      })}
      {places.length > 1 && <Places {...{ conflict, proposal, current }} />}
    </>
  );
}

function Places({ conflict: { places = [], material }, proposal, current }: Props) {
  const proposalId = proposal.proposal_id;
  const [, setFocus] = useFocus();
  const [shown, setShown] = useState(0);
  return (
    <details
      className={styles.places}
      onClick={(event) => event.stopPropagation()}
      onToggle={(event) => setShown(event.currentTarget.open ? PLACES_AT_ONCE : 0)}
    >
      <summary className="muted" tabIndex={current ? 0 : -1}>
        {count(places.length, material ? "place" : "example")}
      </summary>
      {places.slice(0, shown).map(({ node_id: nodeId, pdf_page, readings }, index) => (
        <button
          key={index}
          onClick={() => setFocus({ origin: "representation", nodeId, proposalId })}
        >
          <span className="muted">{pdf_page ? `Page ${pdf_page}` : `Place ${index + 1}`}</span>
          <span className="grow">
            {variantsOf(readings).map(([text, names]) => (
              <q key={text} title={namesOf(names)}>
                {text}
              </q>
            ))}
          </span>
        </button>
      ))}
      {shown < places.length && (
        <Button kind="quiet" small onClick={() => setShown(shown + PLACES_AT_ONCE)}>
          Show more
        </Button>
      )}
    </details>
  );
}
