import { Trash2 } from "lucide-react";
import { ReviewPane } from "../review/ReviewPane";
import { Contained } from "../shell/Contained";
import { Facts } from "../ui/Field";
import { actorName, count, moment } from "../ui/words";
import { Copies } from "./Copies";
import { GROUNDS, useRetention, type Tombstone } from "./reads";
import styles from "./retention.module.css";

/** In the place of the source and of what was read from it. */
export function PurgedCase({ tombstone }: { tombstone: Tombstone }) {
  const copies = useRetention().data?.copies ?? [];
  const policy = tombstone.policy_version && `policy version ${tombstone.policy_version}`;
  const blobs = count(tombstone.blobs.length, "stored file");
  return (
    <div className={styles.purged}>
      <section className={styles.tombstone} aria-label="Tombstone" tabIndex={0}>
        <div>
          <Trash2 />
          <h2>The source was purged</h2>
          <p className="muted">
            The file and all that was read from it are gone. The Decisions and digests remain, so
            the audit chain still verifies. The same file can be submitted as a new case.
          </p>
          <Copies copies={copies} />
          <Facts
            rows={{
              Tombstone: tombstone.tombstone_id,
              Ground: `${GROUNDS[tombstone.ground]} (${tombstone.request_id ?? policy})`,
              Purged: `${moment(tombstone.purged_at)} by ${actorName(tombstone.purged_by)}`,
              Removed: `${count(tombstone.rows, "row")} and ${blobs}`,
              Store: !tombstone.swept_at && "The files are still to be deleted from it.",
              "File’s digest": tombstone.capture_digest && <code>{tombstone.capture_digest}</code>,
            }}
          />
        </div>
      </section>
      <section className={styles.review} aria-label="Review" data-pane="review" tabIndex={-1}>
        <Contained what="the review pane">
          <ReviewPane />
        </Contained>
      </section>
    </div>
  );
}
