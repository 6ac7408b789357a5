import { Scale } from "lucide-react";
import type { Schema } from "../api/client";
import { useProposal } from "../review/queries";
import { Quotes } from "../review/Quotes";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import { actorName, moment } from "../ui/words";
import { RightsTable } from "./RightsTable";
import { particulars, useSheet, type Sheet } from "./terms";

export function RightsRecord({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Rights Record" size="sheet" onClose={onClose}>
      <DialogBody>
        <Await query={useSheet()} what="the Rights Record">
          {(sheet) =>
            sheet.record ? (
              <Approved sheet={sheet} record={sheet.record} />
            ) : (
              <Empty icon={Scale} title="No Rights Record is approved yet">
                A rights curator decides it. Until then only the metadata and the first and last
                pages are processed.
              </Empty>
            )
          }
        </Await>
      </DialogBody>
    </Dialog>
  );
}

function Approved({ sheet, record }: { sheet: Sheet; record: Schema<"RightsRecordView"> }) {
  const proposal = useProposal(record.proposal_id).data;
  const approval = `By ${record.approved_by.map(actorName).join(" and ")}, ${moment(record.recorded_at)}`;
  return (
    <div className="stack" tabIndex={0}>
      <Facts
        rows={{ Record: record.rights_record_id, Approved: approval, ...particulars(record.terms) }}
      />
      {proposal && <Quotes proposal={proposal} />}
      <RightsTable sheet={sheet} terms={record.terms} proposal={proposal} />
      <p className="muted">
        To change it while the case is open, return the case to the stage that decided it. Once it
        is admitted, withdraw a right under “Search and rights”.
      </p>
    </div>
  );
}
