import { Scale } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { useProposal } from "../review/queries";
import { Quotes } from "../review/Quotes";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { actorName, moment } from "../ui/words";
import { Evidence } from "./Evidence";
import { Ground } from "./Ground";
import { Publications } from "./Publications";
import { Renewals } from "./Renewals";
import { RightsTable } from "./RightsTable";
import { useStanding } from "./standing";
import { particulars, useSheet, type Sheet } from "./terms";

export type Part = "record" | "evidence" | "renewals" | "publication";

export function RightsRecord({ first, onClose }: { first?: Part; onClose: () => void }) {
  const [part, setPart] = useState<Part>(first ?? "record");
  const standing = useStanding();
  const tabs = [
    { name: "record", title: "Record" },
    { name: "evidence", title: "Evidence and advice" },
    { name: "renewals", title: "Renewals", count: standing.data?.renewals.length },
    { name: "publication", title: "Publication", count: standing.data?.publications.length },
  ] as const;
  const Chosen = part === "renewals" ? Renewals : Publications;
  return (
    <Dialog title="Rights Record" size="sheet" onClose={onClose}>
      <Tabs label="Rights" tabs={tabs} current={part} onChange={setPart}>
        <DialogBody>
          {part === "record" ? (
            <InForce />
          ) : part === "evidence" ? (
            <Evidence />
          ) : (
            <Await query={standing} what="the rights">
              {(loaded) => <Chosen standing={loaded} />}
            </Await>
          )}
        </DialogBody>
      </Tabs>
    </Dialog>
  );
}

function InForce() {
  return (
    <Await query={useSheet()} what="the Rights Record">
      {(sheet) =>
        sheet.record ? (
          <Approved sheet={sheet} record={sheet.record} />
        ) : (
          <Empty icon={Scale} title="No Rights Record is approved yet">
            A rights curator decides it. Until then only the metadata and the first and last pages
            are processed.
          </Empty>
        )
      }
    </Await>
  );
}

function Approved({ sheet, record }: { sheet: Sheet; record: Schema<"RightsRecordView"> }) {
  const proposal = useProposal(record.proposal_id).data;
  const approval = `By ${record.approved_by.map(actorName).join(" and ")}, ${moment(record.recorded_at)}`;
  return (
    <div className="stack" tabIndex={0}>
      <Ground />
      <Facts
        rows={{ Record: record.rights_record_id, Approved: approval, ...particulars(record.terms) }}
      />
      {proposal && <Quotes proposal={proposal} />}
      <RightsTable sheet={sheet} terms={record.terms} proposal={proposal} />
      <p className="muted">
        To change it while the case is open, return the case to the stage that decided it. Once it
        is admitted, renew it, or withdraw a right under “Search and rights”.
      </p>
    </div>
  );
}
