import { Check, Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import { useFocus } from "../../case/focus";
import { namesNodes } from "../../case/place";
import { useShortcuts } from "../../keys/shortcuts";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Await } from "../../ui/states";
import { EditList, useEdits } from "../edits/EditList";
import { useFollowed } from "../following";
import styles from "../pane.module.css";
import type { Node, Outline } from "../reads";
import { Views } from "../Views";
import { Chosen } from "./Chosen";
import { Document } from "./Document";
import { GoTo } from "./GoTo";

export function StructureTab({ outline }: { outline: Outline }) {
  const [, setFocus] = useFocus();
  const { focus, first, marked } = useFollowed();
  const edits = useEdits();
  const scope = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const [left, setLeft] = useState<Node | null>(null);
  // The list of edits gives way to the document when another pane chooses a node.
  const [listedAt, setListedAt] = useState<{ focus: typeof focus } | null>(null);
  if (listedAt && listedAt.focus !== focus && namesNodes(focus))
    setListedAt(focus.origin === "representation" ? { focus } : null);

  function go(to: { node_id: string; position: number }) {
    setListedAt(null);
    setFocus({ origin: "representation", nodeId: to.node_id, position: to.position });
    scope.current?.querySelector<HTMLElement>("[data-entry]")?.focus();
  }
  function back() {
    if (left) go(left);
    setLeft(null);
  }
  useShortcuts(
    "Document",
    [
      { keys: "/", label: "Go to a provision or heading", run: () => search.current?.focus() },
      { keys: "Backspace", label: "Back from a reference", run: back },
    ],
    scope,
  );

  return (
    <div ref={scope} className={styles.pane}>
      <div className="toolbar" style={{ gap: 8 }}>
        <Views
          views={{ Document: undefined, Edits: edits.data?.length }}
          current={listedAt ? "Edits" : "Document"}
          onChange={(name) => setListedAt(name === "Edits" ? { focus } : null)}
        />
        {left && <Button kind="quiet" icon={Undo2} label="Back to the reference" onClick={back} />}
        <GoTo ref={search} label="Go to a number or heading" onChoose={go} />
        <Standing approved={outline.approved} version={outline.ast_version} />
      </div>
      {listedAt ? (
        <Await query={edits} what="the edits">
          {(made) => <EditList edits={made} />}
        </Await>
      ) : (
        <>
          <Document outline={outline} onLeave={setLeft} />
          <Chosen
            version={outline.ast_version}
            position={marked ? first : undefined}
            scope={scope}
          />
        </>
      )}
    </div>
  );
}

export function Standing({ approved, version }: { approved: boolean; version: number }) {
  const title = `Version ${version} of the AST`;
  return approved ? (
    <Badge tone="green" icon={Check} title={title}>
      Approved
    </Badge>
  ) : (
    <Badge tone="blue" proposed title={`${title}, which nobody has approved yet`}>
      Proposed
    </Badge>
  );
}
