import { FileClock, FileX, Lock, Scale, ShieldAlert, type LucideIcon } from "lucide-react";
import type { Schema } from "../api/client";
import { Empty } from "../ui/states";

const CAUSES: Record<Schema<"Withheld">, [LucideIcon, string, string]> = {
  no_file: [FileX, "No file yet", "Its submitter can upload one, or fetch it from its URL."],
  not_scanned: [
    FileClock,
    "Not scanned yet",
    "It appears here once it has. If the case is blocked, its Findings say why.",
  ],
  infected: [
    ShieldAlert,
    "Quarantined",
    "It cannot be shown or downloaded. Open a new case with a clean copy from the publisher.",
  ],
  not_permitted: [Lock, "You may not see this source", ""],
  no_right: [
    Scale,
    "Outside its rights",
    "A Rights curator can record new rights once the case is returned to Rights review.",
  ],
};

export function Withheld({ view: { withheld, reason } }: { view: Schema<"SourceView"> }) {
  const [icon, title, remedy] = CAUSES[withheld ?? "no_file"];
  return (
    <Empty icon={icon} title={title}>
      {reason?.replaceAll("_", " ")} {remedy}
    </Empty>
  );
}
