import { CalendarClock, Info } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Assignee } from "../board/Assignee";
import { useCard } from "../board/cards";
import { CaseRetention } from "../retention/CaseRetention";
import { Versions } from "../rights/Versions";
import { Warnings } from "../rights/Warnings";
import { CaseIndex } from "../search/CaseIndex";
import { useTitle } from "../shell/title";
import { Badge, CaseStatusBadge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { day, words } from "../ui/words";
import { CaseDetails } from "./CaseDetails";
import styles from "./CaseHeader.module.css";
import { useCase, useCaseView } from "./context";
import { Stages } from "./Stages";

const RISK_TONES = { low: "grey", medium: "grey", high: "amber" } as const;

export function CaseHeader() {
  const { case: view, gate } = useCase();
  const tools = (
    <>
      {view.admission_id && <CaseIndex />}
      <Versions />
    </>
  );
  return <RecordHeader open={gate !== null} tools={tools} warnings={<Warnings />} />;
}

interface Parts {
  open: boolean;
  tools?: ReactNode;
  warnings?: ReactNode;
}

/** The header without what only a viewer of the source may use. */
export function RecordHeader({ open, tools, warnings }: Parts) {
  const view = useCaseView();
  const card = useCard(view.case_id).data;
  const [details, setDetails] = useState(false);
  const title = card?.title?.value ?? view.source_artifact?.filename ?? view.case_id;
  useTitle(view.case_id);
  return (
    <div className={styles.header}>
      <div className="row">
        <h1 className="clipped" title={title}>
          {title}
        </h1>
        {card?.title?.proposed && (
          <Badge tone="blue" proposed>
            Proposed title
          </Badge>
        )}
        {card?.publication_status && (
          <Badge
            tone={card.publication_status.proposed ? "blue" : "grey"}
            proposed={card.publication_status.proposed}
            title={card.publication_status.proposed ? "Proposed" : undefined}
          >
            {words(card.publication_status.value)}
          </Badge>
        )}
        <span className="grow" />
        <CaseStatusBadge status={view.case_status} />
        <Badge tone={RISK_TONES[view.risk_level]} title={view.risk_reason}>
          {words(view.risk_level)} risk
        </Badge>
        {card && open && (
          <Badge tone={card.overdue ? "red" : "grey"} icon={CalendarClock}>
            {card.overdue ? "Overdue since" : "Due"} {day(card.due_at)}
          </Badge>
        )}
        {card && open && <Assignee card={card} />}
        {tools}
        <CaseRetention />
        <Button kind="quiet" small icon={Info} onClick={() => setDetails(true)}>
          Details
        </Button>
      </div>
      <Stages view={view} open={open} />
      {warnings}
      {details && <CaseDetails view={view} onClose={() => setDetails(false)} />}
    </div>
  );
}
