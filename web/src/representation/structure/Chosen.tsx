import { use, type RefObject } from "react";
import { useCase } from "../../case/context";
import { usePlace } from "../../case/place";
import { useShortcuts } from "../../keys/shortcuts";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toasts";
import { capitalised, words } from "../../ui/words";
import { BeginEdit, FOLLOWERS, isPossible, OPERATIONS, type Operation } from "../edits/drafts";
import styles from "../pane.module.css";
import { loadedNode, useNodes } from "../reads";
import { useObstacle } from "../stages";

interface Props {
  version: number;
  position: number | undefined;
  scope: RefObject<HTMLElement | null>;
}

/** What the chosen node is, and the edits that it allows. */
export function Chosen({ version, position, scope }: Props) {
  const now = useCase().case;
  const { nodes } = useNodes(version, position ?? 0, position ?? 0);
  const node = position === undefined ? undefined : nodes?.[0];
  const [obstacle, begin, place] = [useObstacle(), use(BeginEdit), usePlace()];
  const operations = Object.keys(OPERATIONS) as Operation[];

  function edit(operation: Operation) {
    if (obstacle || !node) return toast(obstacle ?? "Choose a passage first.", "amber");
    if (!isPossible(operation, node))
      return toast(`${OPERATIONS[operation].name} does not apply to this node.`, "amber");
    const after = Array.from({ length: FOLLOWERS }, (_, step) =>
      loadedNode(now.case_id, version, node.position + 1 + step),
    );
    const isLatest = version === now.ast_version;
    // A version that the case never had makes the edit check what has changed.
    begin({
      operation,
      node,
      after: after.filter((one) => !!one),
      seen: isLatest ? now.version : 0,
    });
  }
  useShortcuts(
    "Document",
    operations.map((one) => ({
      keys: OPERATIONS[one].keys,
      label: OPERATIONS[one].title,
      run: () => edit(one),
    })),
    scope,
  );

  return (
    <div className={styles.foot}>
      <div className="row small" aria-live="polite">
        {node ? (
          <>
            <strong className="clipped">{words(node.node_type)}</strong>
            <span className="muted grow clipped">{words(node.semantic_role)}</span>
            <span className="muted clipped">{capitalised(place?.provision ?? "")}</span>
          </>
        ) : (
          <span className="muted">Choose a passage, by a click or the arrow keys.</span>
        )}
      </div>
      {obstacle ? (
        <span className="muted small">{obstacle}</span>
      ) : (
        <div className="row wrap" style={{ gap: 4 }}>
          {operations.map((one) => (
            <Button
              key={one}
              small
              keys={OPERATIONS[one].keys}
              disabled={!node || !isPossible(one, node)}
              onClick={() => edit(one)}
            >
              {OPERATIONS[one].name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
