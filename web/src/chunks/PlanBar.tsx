import { BadgeCheck, Stamp } from "lucide-react";
import { Needs, useAuthority } from "../review/authority";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { number } from "../ui/words";
import { demandOf, type useWholeAction } from "./next";
import styles from "./plan.module.css";
import { PlanChoice } from "./PlanChoice";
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
  const show = (chosen: Filter) => setView(plan.case_id, { filter: chosen });
  return (
    <div className={styles.head}>
      <PlanChoice plan={plan} mayAdd={plan.is_open && !lack} />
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
      <Tally
        plan={plan}
        chosen={filter}
        onChoose={(state) => show(state === filter ? "all" : state)}
      />
      {plan.is_open && <Needs demand={demandOf(plan)} />}
    </div>
  );
}
