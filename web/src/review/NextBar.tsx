import { useRef } from "react";
import { useCase } from "../case/context";
import { useShortcuts } from "../keys/shortcuts";
import { Button } from "../ui/Button";
import { useAuthority } from "./authority";
import { useDeeds } from "./deeds";
import { useDesk } from "./desk";
import { useNext } from "./next";
import styles from "./review.module.css";

export function NextBar() {
  const [bench, desk, deeds, lacks] = [useCase(), useDesk(), useDeeds(), useAuthority()];
  const chooser = useRef<HTMLInputElement>(null);
  const next = useNext(() => chooser.current?.click());
  const lack = next?.demand && lacks(next.demand);
  const button = lack ? lack.switch : next?.button;
  const deed = bench.next_step?.deed;
  useShortcuts("Review", [
    { keys: "n", label: "Take the next action", run: () => deeds.busy || button?.run() },
  ]);
  if (!next) return null;
  return (
    <section className={styles.next} aria-label="Next action">
      <div aria-live="polite">
        <strong>{next.headline}</strong>
        <p className="muted small">
          {[next.detail, lack && `${lack.reason}.`].filter(Boolean).join(" ")}
        </p>
      </div>
      {/* One button throughout, so that it keeps the keyboard from step to step. */}
      <Button
        ref={desk.nextButton}
        kind={button ? "primary" : "plain"}
        keys={button && "n"}
        busy={deeds.busy || (!button && !lack)}
        disabled={!button && !!lack}
        data-entry={!desk.current || undefined}
        onClick={button?.run}
      >
        {(button ?? next.button)?.label ?? "Working"}
      </Button>
      {deed === "upload" && (
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => target.files?.[0] && deeds.upload(target.files[0])}
        />
      )}
    </section>
  );
}
