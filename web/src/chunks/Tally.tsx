import { number } from "../ui/words";
import styles from "./plan.module.css";
import type { Filter } from "./reads";
import { amount, STATES, type Plan, type State } from "./wording";

interface Props {
  plan: Plan;
  chosen?: Filter;
  onChoose: (state: State) => void;
}

/** How many chunks are in each state. Each count shows its chunks. */
export function Tally({ plan, chosen, onChoose }: Props) {
  const held = (Object.keys(STATES) as State[]).filter(
    (state) => amount(plan, state) || state === chosen,
  );
  return (
    <div className={styles.tally} role="group" aria-label="Chunks by state">
      <div className={styles.bar}>
        {held.map((state) => (
          <i key={state} data-tone={STATES[state].tone} style={{ flexGrow: amount(plan, state) }} />
        ))}
      </div>
      {held.map((state) => {
        const { name, tone, icon: Icon } = STATES[state];
        return (
          <button
            key={state}
            type="button"
            data-tone={tone}
            aria-pressed={chosen && chosen === state}
            onClick={() => onChoose(state)}
          >
            <Icon />
            {name} <b>{number(amount(plan, state))}</b>
          </button>
        );
      })}
    </div>
  );
}
