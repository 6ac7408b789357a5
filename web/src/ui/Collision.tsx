import type { ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Collision.module.css";
import { Notice } from "./Notice";
import { actorName } from "./words";

interface Props {
  /** Who was first, where that is known. */
  rival?: string;
  theirs: ReactNode;
  mine: ReactNode;
  onKeepTheirs: () => void;
  /** Left out where the edit can no longer be applied. */
  onUseMine?: () => void;
  busy?: boolean;
}

/** Both values of a stale edit, for its author to choose between. */
export function Collision({ rival, theirs, mine, onKeepTheirs, onUseMine, busy }: Props) {
  return (
    <section className="stack" role="alert" aria-label="Colliding edits">
      <Notice tone="amber">
        {rival ? actorName(rival) : "Someone"} changed this while you were working. Yours is not
        saved yet, and theirs stays on record whichever you choose.
      </Notice>
      <div className={styles.sides}>
        <div>
          <h3 className="overline">Theirs, saved</h3>
          <div className="grow">{theirs}</div>
          <Button onClick={onKeepTheirs}>Keep theirs</Button>
        </div>
        <div>
          <h3 className="overline">Yours, not saved</h3>
          <div className="grow">{mine}</div>
          {onUseMine && (
            <Button kind="primary" busy={busy} onClick={onUseMine}>
              Use mine
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
