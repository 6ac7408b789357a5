import { useState } from "react";
import { useWrite } from "../api/queries";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Notice, Refused } from "../ui/Notice";
import { Await } from "../ui/states";
import { actorName } from "../ui/words";
import { useArrivals } from "./arrivals";
import { useCard, whereItStands, type Card } from "./cards";
import { DropZone } from "./DropZone";
import styles from "./Intake.module.css";
import { capture, checkFile, type Source } from "./sources";

/** Gives a source to a case that was opened without one. */
export function CaptureSource({ caseId, version }: { caseId: string; version: number }) {
  const { me, actAs } = useSession();
  return (
    <Await query={useCard(caseId)} what="the case">
      {(card) =>
        card.submitted_by === me.name ? (
          <Capture card={{ ...card, version }} />
        ) : (
          <Notice tone="amber">
            <div className="row wrap">
              Only {actorName(card.submitted_by)}, who opened the case, can give it its source.
              {me.stand_ins.some((actor) => actor.name === card.submitted_by) && (
                <Button small onClick={() => actAs(card.submitted_by)}>
                  Switch to {actorName(card.submitted_by)}
                </Button>
              )}
            </div>
          </Notice>
        )
      }
    </Await>
  );
}

function Capture({ card }: { card: Card }) {
  const [share, setShare] = useState<number>();
  const give = useWrite(async (source: Source) => {
    setShare(undefined);
    if (source instanceof File) await checkFile(source);
    await whereItStands(card, (version) =>
      capture({ ...card, version }, source, { onProgress: setShare }),
    );
  });
  const take = (sources: Source[]) => {
    const file = sources.find((source) => source instanceof File);
    if (file && !give.isPending) give.mutate(file);
  };
  const hovering = useArrivals(take);
  const url = card.source_url;
  if (give.isPending) {
    return <progress className={styles.progress} aria-label="Capturing" value={share} />;
  }
  return (
    <div className="stack">
      <DropZone hovering={hovering} onChoose={take} />
      {url && (
        <div className="row">
          <span className="grow clipped muted">{url}</span>
          <Button onClick={() => give.mutate(url)}>Fetch it</Button>
        </div>
      )}
      <Refused error={give.error} />
    </div>
  );
}
