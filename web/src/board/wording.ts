import { words } from "../ui/words";
import type { Card } from "./cards";

/** A name of the API in the middle of a sentence. */
export const named = (name: string): string => words(`a ${name}`).slice(2);

/** A message of the API, with its names written as words. */
export const plain = (message: string): string => message.replace(/\b[a-z]+(_[a-z]+)+\b/g, named);

const DAYS = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const midnight = (date: Date) => date.setHours(0, 0, 0, 0);

export function due(card: Card): string {
  const days = Math.round((midnight(new Date(card.due_at)) - midnight(new Date())) / 86_400_000);
  if (!card.overdue) return `Due ${DAYS.format(days, "day")}`;
  return days < 0 ? `${-days} d overdue` : "Overdue";
}
