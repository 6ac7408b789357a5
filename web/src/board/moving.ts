import { createContext, use } from "react";
import type { Schema } from "../api/client";
import type { MenuItem } from "../ui/Menu";
import { isOpen, type Card, type Column } from "./cards";

export type Stage = Schema<"BoardStage">;

/** What a person asks of a card. Each but `advance` is put to them in a dialog first. */
export type Move =
  | { deed: "advance" | "admit" | "assign" | "capture" | "quarantine" | "reject" | "cancel" }
  | { deed: "return"; stage?: Stage }
  | { deed: "skip"; column: Column }
  | { deed: "explain"; error: Error | null };

export interface Moving {
  stagesOf: (card: Card) => Stage[];
  ask: (card: Card, move: Move) => void;
  itemsFor: (card: Card) => MenuItem[];
  /** The case whose Gate is being asked. */
  pending?: string;
}

export const MovingContext = createContext<Moving | null>(null);

export function useMoving(): Moving {
  const moving = use(MovingContext);
  if (!moving) throw new Error("useMoving needs Moves above it.");
  return moving;
}

/** The stages that the case has reached, its own included, and those that it has yet to. */
export function divide(card: Card, stages: Stage[]): [reached: Stage[], ahead: Stage[]] {
  const next = stages.findIndex((stage) => stage.name === card.current_stage) + 1;
  return [stages.slice(0, next), stages.slice(next)];
}

/** What a drop on a column means. Forwards and backwards are the profile's, not the board's. */
export function moveTo(card: Card, stages: Stage[], column: Column): Move | null {
  if (column === card.column) return null;
  if (column === "quarantined") return { deed: "quarantine" };
  const [reached, ahead] = divide(card, stages);
  if (isOpen(card) && (ahead[0]?.column ?? "completed") === column) {
    return { deed: ahead.length ? "advance" : "admit" };
  }
  const stage = reached.findLast((one) => one.column === column);
  if (stage) return { deed: "return", stage };
  if (isOpen(card)) return { deed: "skip", column };
  return { deed: column === "completed" ? "reject" : "return" };
}
