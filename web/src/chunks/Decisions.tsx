import type { Schema } from "../api/client";
import { actorName, count, moment } from "../ui/words";
import styles from "./card.module.css";
import { DEEDS, traits } from "./wording";

type Decision = Schema<"ChunkDecisionView">;

/** Who decided what and why. With `originals`, what each override replaced can be opened. */
export function Decisions({ made, originals }: { made: Decision[]; originals?: boolean }) {
  if (!made.length) return null;
  return (
    <ol className={styles.decisions} aria-label="Decisions">
      {made.map((one) => {
        const { done, icon: Icon } = DEEDS[one.action];
        return (
          <li key={one.decision_id}>
            <Icon />
            <div className="grow">
              <span className="muted">
                {done} {one.grouped && "with the low-risk chunks "}by {actorName(one.actor)} ·{" "}
                <time dateTime={one.recorded_at}>{moment(one.recorded_at)}</time>
              </span>
              {one.rationale && <p>{one.rationale}</p>}
              {originals && one.originals.length > 0 && <Originals chunks={one.originals} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Originals({ chunks }: { chunks: Decision["originals"] }) {
  return (
    <details>
      <summary>{chunks.length > 1 ? "The originals" : "The original"}</summary>
      {chunks.map((one, index) => (
        <blockquote key={index}>
          <span className="muted">
            {[one.citation, ...traits(one), count(one.tokens, "token")].filter(Boolean).join(" · ")}
          </span>
          <p className="source-text">{one.text}</p>
        </blockquote>
      ))}
    </details>
  );
}
