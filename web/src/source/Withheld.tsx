import { FileClock, FileX, Lock, Scale, ShieldAlert, type LucideIcon } from "lucide-react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { Empty } from "../ui/states";
import { plain } from "../ui/words";

const CAUSES: Record<Schema<"Withheld">, [LucideIcon, string, string]> = {
  no_file: [FileX, "No file yet", "Its submitter can upload one, or fetch it from its URL."],
  not_scanned: [FileClock, "Not scanned yet", "It appears here once it has."],
  unreadable: [FileX, "The file cannot be read", "The case’s Finding says why."],
  infected: [
    ShieldAlert,
    "Quarantined",
    "It cannot be shown or downloaded. Open a new case with a clean copy from the publisher.",
  ],
  purged: [FileX, "Purged", "The same file can be submitted as a new case."],
  not_permitted: [Lock, "You may not see this source", ""],
  no_right: [
    Scale,
    "Outside its rights",
    "A Rights curator can record new rights once the case is returned to Rights review.",
  ],
};

export function Withheld({ view: { withheld, reason } }: { view: Schema<"SourceView"> }) {
  const [icon, title, remedy] = CAUSES[withheld ?? "no_file"];
  const status = useCase().case.case_status;
  if (status === "rejected" || status === "withdrawn")
    return (
      <Empty icon={FileX} title="No source to show">
        The case was {status}. To take the source in after all, open a new case.
      </Empty>
    );
  return (
    <Empty icon={icon} title={title}>
      {plain(reason ?? "")} {remedy}
    </Empty>
  );
}
