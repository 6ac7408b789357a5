import { CircleCheck, Upload } from "lucide-react";
import { useState } from "react";
import { useFocus } from "../../case/focus";
import { usePlace } from "../../case/place";
import { Button } from "../../ui/Button";
import { Await, Empty } from "../../ui/states";
import { count } from "../../ui/words";
import { Opened, useHandOver } from "../following";
import styles from "../pane.module.css";
import { Item, Rows, stepped } from "../Rows";
import { NotYet, useObstacle } from "../stages";
import { Views } from "../Views";
import { Candidates } from "./Candidates";
import { ConflictCard } from "./ConflictCard";
import { isSettled, useDisputes, type Dispute } from "./disputes";
import { PickDialog, type Pick } from "./PickDialog";
import { UploadDialog, useUploadObstacle } from "./UploadDialog";

export function ConflictsTab({ extracted }: { extracted: boolean }) {
  const [view, setView] = useState<"Conflicts" | "Candidates">("Conflicts");
  const [uploading, setUploading] = useState(false);
  const [pick, setPick] = useState<Pick | null>(null);
  const obstacle = useUploadObstacle();
  const disputes = extracted ? (
    <Conflicts onPick={setPick} />
  ) : (
    <NotYet what="conflicts" step="build_ast" />
  );
  return (
    <>
      <div className="toolbar">
        <Views
          views={{ Conflicts: undefined, Candidates: undefined }}
          current={view}
          onChange={setView}
        />
        <span className="grow" />
        <Button
          small
          icon={Upload}
          disabled={Boolean(obstacle)}
          title={obstacle ?? undefined}
          onClick={() => setUploading(true)}
        >
          Upload a candidate
        </Button>
      </div>
      <Opened key={view}>{view === "Conflicts" ? disputes : <Candidates />}</Opened>
      {uploading && <UploadDialog onClose={() => setUploading(false)} />}
      {pick && <PickDialog {...pick} onClose={() => setPick(null)} />}
    </>
  );
}

function Conflicts({ onPick }: { onPick: (pick: Pick) => void }) {
  return (
    <Await query={useDisputes()} what="the conflicts">
      {(disputes) => <Listed disputes={disputes} onPick={onPick} />}
    </Await>
  );
}

function Listed({ disputes, onPick }: { disputes: Dispute[]; onPick: (pick: Pick) => void }) {
  const [focus, setFocus] = useFocus();
  const [place, obstacle] = [usePlace(), useObstacle()];
  const found = disputes.findIndex(({ proposal, conflict }) =>
    focus?.proposalId
      ? proposal.proposal_id === focus.proposalId
      : conflict.material && conflict.places?.some((one) => one.node_id === place?.node_id),
  );
  const index = found < 0 ? undefined : found;
  useHandOver(index === undefined && place !== undefined);
  if (!disputes.length) {
    return (
      <Empty icon={CircleCheck} title="The candidates agree">
        No reading of this source differs from the structure.
      </Empty>
    );
  }
  function choose({ conflict, proposal }: Dispute) {
    const [nodeId, page] = [conflict.places?.[0]?.node_id, conflict.pdf_page ?? undefined];
    setFocus({ origin: "representation", proposalId: proposal.proposal_id, nodeId, page });
  }
  const open = disputes.filter((one) => !isSettled(one.proposal)).length;
  return (
    <>
      <Rows
        label="Conflicts"
        count={disputes.length}
        estimate={() => 240}
        reveal={index === undefined ? undefined : { index, cause: focus?.proposalId }}
        onStep={(by) => choose(disputes[stepped(index, by, disputes.length)] as Dispute)}
      >
        {(at) => {
          const one = disputes[at] as Dispute;
          const canPick = !obstacle && one.conflict.material;
          return (
            <Item
              current={at === index}
              proposed={!isSettled(one.proposal)}
              onChoose={() => choose(one)}
            >
              <ConflictCard
                {...one}
                current={at === index}
                onPick={canPick ? (reading) => onPick({ ...one, reading }) : undefined}
              />
            </Item>
          );
        }}
      </Rows>
      <p className={`${styles.foot} muted small`}>
        {count(disputes.length, "conflict")}, {open || "none"} to settle. {obstacle}
      </p>
    </>
  );
}
