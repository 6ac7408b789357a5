import { useEffect, useRef } from "react";
import { useCase } from "../../case/context";
import { useAddComment } from "../../comments/useComments";
import { describeTerms } from "../../rights/terms";
import { Button } from "../../ui/Button";
import { Collision } from "../../ui/Collision";
import { Refused } from "../../ui/Notice";
import { words } from "../../ui/words";
import type { Terms } from "../decide";
import { DecisionLine } from "../Decisions";
import { useDesk } from "../desk";
import { isOpen, isRetired, typed, type Action, type Proposal } from "../model";
import { ValueView } from "../values/ValueView";
import { ACTIONS, summary } from "../wording";

interface Props {
  now: Proposal;
  action: Action;
  terms: Terms;
  onUseMine?: () => void;
}

export function StaleDecision({ now, action, terms, onUseMine }: Props) {
  const [bench, desk] = [useCase(), useDesk()];
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  const keep = useAddComment(now.proposal_id, desk.close);
  const theirs = isRetired(now) ? undefined : now.decisions.at(-1);
  const { verb } = ACTIONS[action];
  const mine = typed(now.field, terms.value);
  const inWords =
    mine.field === "rights_record" ? describeTerms(mine.value) : summary(now.field, terms.value);
  // Accepting again would put their value in force, and not the one that this curator saw.
  const applies =
    onUseMine &&
    isOpen(bench, now) &&
    (action !== "accept" || JSON.stringify(now.value) === JSON.stringify(terms.value));
  return (
    <div className="stack" ref={element}>
      <Collision
        rival={theirs?.actor}
        theirs={
          <div className="stack">
            <ValueView field={now.field} value={now.value} />
            <div className="small">
              {theirs ? (
                <DecisionLine decision={theirs} />
              ) : (
                `${words(now.status)}: it can no longer be decided.`
              )}
            </div>
          </div>
        }
        mine={
          <div className="stack">
            <ValueView field={now.field} value={terms.value} />
            <p className="small">
              <strong>{verb}</strong>
              {terms.rationale && `: ${terms.rationale}`}
            </p>
          </div>
        }
        onKeepTheirs={desk.close}
        onUseMine={
          applies
            ? () => element.current?.closest("form")?.reportValidity() && onUseMine()
            : undefined
        }
      />
      <div className="row">
        <Button
          small
          busy={keep.isPending}
          onClick={() =>
            keep.mutate({ text: `Not applied. ${verb}: ${inWords}\n${terms.rationale}`, files: [] })
          }
        >
          Keep theirs, and save mine as a comment
        </Button>
      </div>
      <Refused error={keep.error} />
    </div>
  );
}
