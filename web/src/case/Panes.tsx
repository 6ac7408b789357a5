import type { ReactNode } from "react";
import { Group, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { useShortcuts } from "../keys/shortcuts";
import { RepresentationPane } from "../representation/RepresentationPane";
import { PurgedCase } from "../retention/PurgedCase";
import { useRetention } from "../retention/reads";
import { ReviewPane } from "../review/ReviewPane";
import { Contained } from "../shell/Contained";
import { SourcePane } from "../source/SourcePane";
import { words } from "../ui/words";
import type { Pane } from "./focus";
import styles from "./Panes.module.css";

const PANES: Pane[] = ["source", "representation", "review"];

/** A pane marks the element that should have the keyboard with `data-entry`. */
function enter(name: Pane) {
  const pane = document.querySelector<HTMLElement>(`[data-pane=${name}]`);
  (pane?.querySelector<HTMLElement>("[data-entry]") ?? pane)?.focus();
}

export function Panes() {
  const layout = useDefaultLayout({ id: "pergamum.panes", storage: localStorage });
  useShortcuts(
    "Everywhere",
    PANES.map((name, index) => ({
      keys: `${index + 1}`,
      label: `Go to ${words(name)}`,
      run: () => enter(name),
    })),
  );
  const tombstone = useRetention().data?.tombstone;
  if (tombstone) return <PurgedCase tombstone={tombstone} />;
  return (
    <Group
      className={styles.panes}
      defaultLayout={layout.defaultLayout}
      onLayoutChanged={layout.onLayoutChanged}
    >
      <Resizable name="source" share="35%">
        <SourcePane />
      </Resizable>
      <Separator className={styles.separator} aria-label="Resize the source" />
      <Resizable name="representation" share="35%">
        <RepresentationPane />
      </Resizable>
      <Separator className={styles.separator} aria-label="Resize the review" />
      <Resizable name="review" share="30%">
        <ReviewPane />
      </Resizable>
    </Group>
  );
}

function Resizable({ name, share, children }: { name: Pane; share: string; children: ReactNode }) {
  return (
    <Panel id={name} defaultSize={share} minSize={300} collapsible={name !== "review"}>
      <section className={styles.pane} aria-label={words(name)} data-pane={name} tabIndex={-1}>
        <Contained what={`the ${name} pane`}>{children}</Contained>
      </section>
    </Panel>
  );
}
