import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import styles from "./Badge.module.css";
import { words } from "./words";

/** An element with `data-tone` has the colours `--tone` and `--tone-soft`. */
export type Tone = "grey" | "blue" | "green" | "amber" | "red" | "purple";

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  /** A dashed edge marks what is only proposed. */
  proposed?: boolean;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = "grey", icon: Icon, proposed, title, children }: Props) {
  return (
    <span
      className={styles.badge}
      data-tone={tone}
      data-proposed={proposed || undefined}
      title={title}
    >
      {Icon && <Icon />}
      {children}
    </span>
  );
}

const STATUS_TONES: Record<Schema<"CaseStatus">, Tone> = {
  new: "grey",
  active: "blue",
  in_review: "blue",
  returned_for_rework: "amber",
  waiting: "amber",
  blocked: "red",
  approved: "green",
  admitted: "green",
  historical: "grey",
  quarantined: "red",
  rejected: "red",
  withdrawn: "grey",
};

export function CaseStatusBadge({ status }: { status: Schema<"CaseStatus"> }) {
  return (
    <Badge tone={STATUS_TONES[status]}>{status === "active" ? "Processing" : words(status)}</Badge>
  );
}
