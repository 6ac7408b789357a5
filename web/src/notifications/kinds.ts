import {
  AlarmClock,
  AtSign,
  Ban,
  CalendarX,
  ChevronsUp,
  CircleCheck,
  CircleX,
  Clock,
  Eye,
  FileClock,
  FileStack,
  Undo2,
  Unplug,
  UserCheck,
  type LucideIcon,
} from "lucide-react";
import type { Schema } from "../api/client";
import type { Tone } from "../ui/Badge";

export type Kind = Schema<"NotificationKind">;

export const KINDS: Record<Kind, { label: string; icon: LucideIcon; tone: Tone }> = {
  assignment: { label: "A task is given to me", icon: UserCheck, tone: "blue" },
  review_requested: { label: "My review is wanted", icon: Eye, tone: "blue" },
  mention: { label: "Someone mentions me", icon: AtSign, tone: "purple" },
  due_soon: { label: "A task is due soon", icon: Clock, tone: "amber" },
  overdue: { label: "A task is overdue", icon: AlarmClock, tone: "red" },
  escalation: { label: "Something is escalated", icon: ChevronsUp, tone: "amber" },
  blocking_finding: { label: "A Finding blocks a case", icon: Ban, tone: "red" },
  rework: { label: "A case is returned for rework", icon: Undo2, tone: "amber" },
  approval: { label: "My work is approved", icon: CircleCheck, tone: "green" },
  rejection: { label: "My work is rejected", icon: CircleX, tone: "red" },
  rights_expiry: { label: "Rights expire", icon: CalendarX, tone: "amber" },
  receipt_expiry: { label: "A receipt or an exception expires", icon: FileClock, tone: "amber" },
  source_supersession: { label: "A source is superseded", icon: FileStack, tone: "purple" },
  watch_failure: { label: "A watched source cannot be checked", icon: Unplug, tone: "red" },
};
