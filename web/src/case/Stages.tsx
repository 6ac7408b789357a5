import { Check } from "lucide-react";
import type { Schema } from "../api/client";
import { actorName, words } from "../ui/words";
import styles from "./CaseHeader.module.css";

export function Stages({ view, open }: { view: Schema<"CaseView">; open: boolean }) {
  return (
    <ol className={styles.stages} aria-label="Stages">
      {view.stages.map(({ name, role, status, approvals = [] }, index) => {
        const approved = status === "approved";
        const by = approvals.map((approval) => actorName(approval.actor)).join(" and ");
        return (
          <li
            key={name}
            data-approved={approved || undefined}
            aria-current={open && !approved && name === view.current_stage ? "step" : undefined}
            title={`${words(name)}: ${approved ? `approved by ${by}` : words(role)}`}
          >
            <span className={styles.mark}>
              {approved ? <Check role="img" aria-label="Approved" /> : index + 1}
            </span>
            <span className="clipped">{words(name)}</span>
          </li>
        );
      })}
    </ol>
  );
}
