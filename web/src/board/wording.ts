import { count } from "../ui/words";
import type { Card } from "./cards";

const DAYS = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const midnight = (date: Date) => date.setHours(0, 0, 0, 0);

export function due(card: Card): string {
  const days = Math.round((midnight(new Date(card.due_at)) - midnight(new Date())) / 86_400_000);
  if (!card.overdue) return `Due ${DAYS.format(days, "day")}`;
  return days < 0 ? `${-days} d overdue` : "Overdue";
}

/** What a task asks of its curator now. */
export function work(card: Card): string {
  if (card.case_status === "new") return "Give it its source";
  if (card.case_status === "active") return "Wait for the worker";
  if (card.dead_letter) return "Wait for an operator to redrive it";
  const { undecided, unresolved_conflicts: conflicts, blocking_findings: findings } = card;
  const among = conflicts ? `, with ${count(conflicts, "conflict")}` : "";
  if (undecided) return `Decide ${count(undecided, "proposal")}${among}`;
  if (findings) return `Mend ${count(findings, "blocking Finding")}`;
  if (card.case_status === "waiting") return "Give the second approval";
  return card.column === "final_admission" ? "Admit the document" : "Approve the stage";
}
