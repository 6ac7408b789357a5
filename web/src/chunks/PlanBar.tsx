import { BadgeCheck, Stamp } from "lucide-react";
import { Needs, useAuthority } from "../review/authority";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { actorName, number } from "../ui/words";
import { demandOf, type useWholeAction } from "./next";
import styles from "./plan.module.css";
import { setView, type Filter } from "./reads";
import { Tally } from "./Tally";
import { amount, EXCEPTIONS, isInForce, type Plan } from "./wording";

interface Props {
  plan: Plan;
  filter: Filter;
  whole: ReturnType<typeof useWholeAction>;
  /** Takes the keyboard's focus from a button that is about to go. */
  onLeave: () => void;
}

export function PlanBar({ plan, filter, whole, onLeave }: Props) {
  const lack = useAuthority()(demandOf(plan));
  const show = (chosen: Filter) => setView(plan.chunk_plan_id, { filter: chosen });
  return (
    <div className={styles.head}>
      <div className="row wrap">
        <div className={styles.filters} role="group" aria-label="Show">
          <button type="button" aria-pressed={filter === "all"} onClick={() => show("all")}>
            All <b>{number(plan.total)}</b>
          </button>
          <button
            type="button"
            aria-pressed={filter === "exceptions"}
            onClick={() => show("exceptions")}
          >
            Exceptions <b>{number(amount(plan, ...EXCEPTIONS))}</b>
          </button>
        </div>
        <span className="grow" />
        {isInForce(plan) && (
          <Badge tone="green" icon={BadgeCheck}>
            Plan accepted
          </Badge>
        )}
        {whole && (
          <Button
            icon={Stamp}
            keys="Shift+a"
            busy={whole.busy}
            disabled={Boolean(lack)}
            onClick={() => {
              whole.run();
              onLeave();
            }}
          >
            {whole.label}
          </Button>
        )}
      </div>
      {plan.offers.length > 1 && (
        <select
          aria-label="Plan on offer"
          value={plan.proposal_id}
          onChange={({ target }) => setView(plan.chunk_plan_id, { offer: target.value })}
        >
          {plan.offers.map(({ proposal_id, author }) => (
            <option key={proposal_id} value={proposal_id}>
              The plan of {actorName(author)} ({proposal_id})
            </option>
          ))}
        </select>
      )}
      <Tally
        plan={plan}
        chosen={filter}
        onChoose={(state) => show(state === filter ? "all" : state)}
      />
      {plan.is_open && <Needs demand={demandOf(plan)} />}
    </div>
  );
}
