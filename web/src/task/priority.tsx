import { ChevronDown, ChevronsUp, ChevronUp, Equal } from "lucide-react";
import type { Schema } from "../api/client";
import { Badge } from "../ui/Badge";
import { words } from "../ui/words";

type Priority = Schema<"Priority">;

/** The most pressing first. */
export const PRIORITIES: Priority[] = ["urgent", "high", "normal", "low"];
const LOOKS = {
  urgent: { tone: "red", icon: ChevronsUp },
  high: { tone: "amber", icon: ChevronUp },
  normal: { tone: "grey", icon: Equal },
  low: { tone: "grey", icon: ChevronDown },
} as const;

export function PriorityBadge({ priority }: { priority: Priority }) {
  return (
    <Badge {...LOOKS[priority]}>
      {priority === "urgent" ? "Urgent" : `${words(priority)} priority`}
    </Badge>
  );
}
