import { useSyncExternalStore } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Schema } from "../api/client";
import type { Column } from "./cards";

const useFolded = create(
  persist<Partial<Record<Column, boolean>>>(() => ({}), { name: "pergamum.folded" }),
);

/** With their gaps, as in the style sheet. */
const [LANE_WIDTH, RAIL_WIDTH, MARGINS] = [212, 38, 18];

function onResize(resized: () => void) {
  addEventListener("resize", resized);
  return () => removeEventListener("resize", resized);
}

/** The columns to fold. Closed cases give way when open ones would not fit, unless told otherwise. */
export function useFolds(board: Schema<"Board">): (column: Column) => boolean {
  const chosen = useFolded();
  const width = useSyncExternalStore(onResize, () => innerWidth);
  const widths = board.columns.map((c) => (c.total && !chosen[c.column] ? LANE_WIDTH : RAIL_WIDTH));
  const crowded = widths.reduce((sum, one) => sum + one, MARGINS) > width;
  return (column) => chosen[column] ?? (crowded && ["completed", "quarantined"].includes(column));
}

export const fold = (column: Column, folded: boolean) => useFolded.setState({ [column]: folded });
