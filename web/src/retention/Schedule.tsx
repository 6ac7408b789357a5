import { Gavel } from "lucide-react";
import { Table } from "../administration/Section";
import type { Schema } from "../api/client";
import { Badge, CaseStatusBadge } from "../ui/Badge";
import { CaseLink } from "../ui/CaseLink";
import { count, moment } from "../ui/words";
import { GROUNDS } from "./reads";

const SHOWN = 50;

export function Schedule({ schedule }: { schedule: Schema<"PurgeSchedule"> }) {
  if (!schedule.total) return <p className="muted">No source has a date for its purge.</p>;
  return (
    <>
      <p>
        {count(schedule.total, "source")}
        {schedule.held > 0 && `, ${schedule.held} under legal hold`}.
        {schedule.total > SHOWN && ` These are the first ${SHOWN}.`}
      </p>
      <Table columns={["Case", "File", "Status", "Ground", "Purged on"]}>
        {schedule.items.slice(0, SHOWN).map((one) => (
          <tr key={one.case_id}>
            <td>
              <CaseLink id={one.case_id} />
            </td>
            <td>{one.filename}</td>
            <td>
              <CaseStatusBadge status={one.case_status} />
            </td>
            <td>{GROUNDS[one.ground]}</td>
            <td>
              {one.held ? (
                <Badge tone="purple" icon={Gavel}>
                  Held
                </Badge>
              ) : (
                moment(one.due_at)
              )}
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}
