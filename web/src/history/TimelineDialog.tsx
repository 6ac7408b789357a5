import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { useCaseView } from "../case/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Await } from "../ui/states";
import styles from "./history.module.css";
import { PastCase } from "./PastCase";
import { usePastCase, type Moment } from "./reads";
import { Timeline } from "./Timeline";
import { local } from "./times";

export function TimelineDialog({ onClose }: { onClose: () => void }) {
  const [moment, setMoment] = useState<Moment>({});
  const [typed, setTyped] = useState<string | null>(null);
  const query = usePastCase(moment);
  const past = query.data;
  const entry = moment.entry ?? past?.entry;
  const choose = (chosen?: number | null) => {
    if (!chosen) return;
    setTyped(null);
    setMoment({ entry: chosen });
  };
  const type = (text: string) => {
    setTyped(text);
    const time = new Date(text).getTime();
    // The field counts whole seconds, and means the end of the one that it names.
    if (!Number.isNaN(time)) setMoment({ at: new Date(time + 999).toISOString() });
  };
  return (
    <Dialog title={`History of ${useCaseView().case_id}`} size="full" onClose={onClose}>
      <div className={styles.columns}>
        <Timeline chosen={entry} onChoose={choose} />
        <section className={styles.column} aria-label="The case as it stood">
          <header>
            <h3 className="grow">The case as it stood</h3>
            <input
              type="datetime-local"
              step={1}
              max="9999-12-31T23:59:59"
              aria-label="At"
              value={typed ?? (past ? local(past.at) : "")}
              onChange={({ target }) => type(target.value)}
            />
            <Button
              icon={ChevronLeft}
              label="A change earlier"
              onClick={() => choose(past?.earlier)}
            />
            <Button
              icon={ChevronRight}
              label="A change later"
              onClick={() => choose(past?.later)}
            />
          </header>
          <div className={styles.scroll} tabIndex={0} aria-busy={query.isPlaceholderData}>
            <Await query={query} what="the case as it stood">
              {(found) => <PastCase past={found} />}
            </Await>
          </div>
        </section>
      </div>
    </Dialog>
  );
}
