import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { unmetOf } from "../api/refusal";
import type { Tone } from "./Badge";
import styles from "./Notice.module.css";

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  red: CircleAlert,
  amber: TriangleAlert,
  green: CircleCheck,
};

export function Notice({ tone = "blue", children }: { tone?: Tone; children: ReactNode }) {
  const Icon = ICONS[tone] ?? Info;
  return (
    <div className={styles.notice} data-tone={tone} role={tone === "red" ? "alert" : undefined}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

/** Why a write failed, with what its Gate lacks. Nothing, while there is no error. */
export function Refused({ error }: { error: Error | null }) {
  if (!error) return null;
  const unmet = unmetOf(error);
  return (
    <Notice tone="red">
      {unmet.length ? "The Gate does not pass yet." : error.message}
      {unmet.map((condition, index) => (
        <p key={index}>
          <strong>{condition.message}</strong> {condition.remedy}
        </p>
      ))}
    </Notice>
  );
}
