import { useState } from "react";
import { api, everyItem } from "../../api/client";
import { useCase } from "../../case/context";
import { Field } from "../../ui/Field";
import { count, plain } from "../../ui/words";
import { GOVERNANCE } from "../authority";
import type { Finding } from "../model";
import styles from "../review.module.css";
import { CaseDialog } from "./CaseDialog";
import { endOf, inDays, Reason } from "./fields";

/** `findings` share a code. An exception covers that code on one page, so each page gets one. */
export function ExceptionForm({ findings }: { findings: Finding[] }) {
  const { case_id, risk_level, submitted_by } = useCase().case;
  const [reason, setReason] = useState("");
  const [until, setUntil] = useState(inDays(90));

  async function grant() {
    // What the pane shows is a preview. A Finding has an id only once the Gate has run.
    await api.POST("/pp/hecate/validate", { body: { case_id } });
    const recorded = await everyItem((cursor) =>
      api.GET("/pp/ingest-cases/{case_id}/findings", {
        params: { path: { case_id }, query: { cursor, code: findings[0]?.code } },
      }),
    );
    for (const page of new Set(findings.map((one) => one.locator?.pdf_page))) {
      const finding = recorded.findLast(
        (one) => one.severity === "blocking" && one.locator.pdf_page === page,
      );
      if (!finding || finding.excepted_until) continue;
      const params = { path: { finding_id: finding.finding_id } };
      await api.POST("/pp/findings/{finding_id}/exceptions", {
        params,
        body: { reason, expires_at: endOf(until) },
      });
    }
  }

  return (
    <CaseDialog
      title="Grant an exception"
      action="Grant the exception"
      demand={{
        roles: [GOVERNANCE],
        barred: risk_level === "low" ? [] : [submitted_by],
        inPerson: true,
      }}
      done="The exception is granted."
      send={grant}
    >
      <div>
        <p className={styles.subject}>{plain(findings[0]?.message ?? "")}</p>
        <p className="muted">
          {findings.length > 1 && `It covers ${count(findings.length, "Finding")} of this kind. `}
          The Gate then passes conditionally, and the Finding stays on record.
        </p>
      </div>
      <Reason value={reason} onChange={setReason} />
      <Field label="Expires on" hint="Within a year.">
        <input
          type="date"
          required
          min={inDays(0)}
          max={inDays(364)}
          value={until}
          onChange={({ target }) => setUntil(target.value)}
        />
      </Field>
    </CaseDialog>
  );
}
