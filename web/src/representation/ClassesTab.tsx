import { use, useState } from "react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { Button } from "../ui/Button";
import { Await, Empty } from "../ui/states";
import { count, number, words } from "../ui/words";
import { BeginEdit } from "./edits/drafts";
import { useFollowed, useHandOver } from "./following";
import { NodeList, useClasses } from "./NodeList";
import styles from "./pane.module.css";
import type { Outline } from "./reads";
import { useObstacle } from "./stages";
import { Standing } from "./structure/StructureTab";

export function ClassesTab({ outline }: { outline: Outline }) {
  return (
    <Await query={useClasses()} what="the classes">
      {(found) => <Classes {...found} approved={outline.approved} />}
    </Await>
  );
}

function Classes({ ast_version, positions, approved }: Schema<"Classes"> & { approved: boolean }) {
  const now = useCase().case;
  const [obstacle, begin] = [useObstacle(), use(BeginEdit)];
  const { focus, first, marked } = useFollowed();
  const classes = Object.entries(positions).sort(([, one], [, other]) => other.length - one.length);
  const followed = classes.find(([, all]) => marked && all.includes(first ?? -1));
  // A class that the curator chose is shown until the focus moves.
  const [chosen, setChosen] = useState<{ name: string; focus: typeof focus }>();
  const asked = classes.find(([name]) => name === chosen?.name);
  const shown = (chosen?.focus === focus && asked) || (followed ?? asked ?? classes[0]);
  useHandOver(marked && !followed);
  if (!shown) return <Empty title="No classes">The structure holds no words.</Empty>;
  const total = classes.reduce((sum, [, all]) => sum + all.length, 0);
  const seen = ast_version === now.ast_version ? now.version : 0;
  return (
    <>
      <div className={styles.inventory}>
        <div className="row">
          <span className="grow muted small">
            {count(total, "passage")} in {count(classes.length, "class", "classes")}
          </span>
          <Standing approved={approved} version={ast_version} />
        </div>
        <div className={styles.classes} role="group" aria-label="Classes">
          {classes.map(([name, all]) => (
            <button
              key={name}
              aria-pressed={name === shown[0]}
              onClick={() => setChosen({ name, focus })}
            >
              {words(name)} <b>{number(all.length)}</b>
            </button>
          ))}
        </div>
      </div>
      <NodeList
        key={shown[0]}
        label={words(shown[0])}
        version={ast_version}
        positions={shown[1]}
        aside={(node, current) =>
          current &&
          !obstacle && (
            <Button small onClick={() => begin({ operation: "retype", node, after: [], seen })}>
              Reclassify
            </Button>
          )
        }
      />
      <p className={`${styles.foot} muted small`}>
        {obstacle ?? "Choose a passage to give it another class."}
      </p>
    </>
  );
}
