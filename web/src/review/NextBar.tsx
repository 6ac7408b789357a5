import { useEffect, useRef } from "react";
import { useShortcuts } from "../keys/shortcuts";
import { Button } from "../ui/Button";
import { useAuthority } from "./authority";
import { useDeeds } from "./deeds";
import { NEXT_ACTION, useDesk } from "./desk";
import { useNext } from "./next";
import styles from "./review.module.css";

export function NextBar() {
  const [desk, deeds, lacks] = [useDesk(), useDeeds(), useAuthority()];
  const element = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (desk.claim(NEXT_ACTION)) element.current?.focus();
  });
  const next = useNext();
  const lack = next?.demand && lacks(next.demand);
  const button = lack ? lack.switch : next?.button;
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
        ref={element}
        kind={button ? "primary" : "plain"}
        keys={button && "n"}
        busy={deeds.busy || next.button?.busy || (!button && !lack)}
        disabled={!button && !!lack}
        data-entry={!desk.current || undefined}
        onClick={button?.run}
      >
        {(button ?? next.button)?.label ?? "Working"}
      </Button>
    </section>
  );
}
