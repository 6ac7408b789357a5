import { CircleAlert, Info, MapPin, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { api, reply } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { useFocus, type Focus } from "../case/focus";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { toast, toastError } from "../ui/toasts";
import { number, placeName, plain, words } from "../ui/words";
import { REVIEWERS, useAuthority } from "./authority";
import cards from "./card.module.css";
import { useDesk } from "./desk";
import { findingKey, isSelected } from "./following";
import { SHOWN_ELSEWHERE, type Finding } from "./model";
import { Pile } from "./Pile";
import { OutcomeBadge } from "./Receipts";
import styles from "./review.module.css";

const SEVERITIES = {
  blocking: { rank: 0, tone: "red", Icon: CircleAlert },
  warning: { rank: 1, tone: "amber", Icon: TriangleAlert },
  info: { rank: 2, tone: "grey", Icon: Info },
};
const AT_A_TIME = 20;

export function Findings({ selection }: { selection: Focus | null }) {
  const { gate, findings, case: one } = useCase();
  const lack = useAuthority()({
    roles: [...REVIEWERS, "hecate_operator", "platform_administrator"],
  });
  const run = useWrite(
    () => reply(api.POST("/pp/hecate/validate", { body: { case_id: one.case_id } })),
    {
      onSuccess: ({ outcome, receipt_id, unmet }) =>
        toast(
          `The Gate gave: ${words(outcome).toLowerCase()}. Receipt ${receipt_id} is under History.`,
          unmet.length ? "amber" : "green",
        ),
      onError: toastError,
    },
  );
  const all = [...(gate?.findings ?? []), ...findings]
    .filter(({ code }) => !SHOWN_ELSEWHERE.includes(code))
    .sort((first, second) => SEVERITIES[first.severity].rank - SEVERITIES[second.severity].rank);
  const ready = gate && gate.outcome !== "unable_to_determine";
  if (!ready && !all.length) return null;
  const aside = ready && (
    <>
      {gate.outcome === "fail" ? (
        <Badge>Gate not met yet</Badge>
      ) : (
        <OutcomeBadge outcome={gate.outcome} />
      )}
      {!lack && (
        <Button kind="quiet" small busy={run.isPending} onClick={() => run.mutate()}>
          Run the Gate
        </Button>
      )}
    </>
  );
  return (
    <Pile title="Findings" count={all.length || undefined} aside={aside}>
      {[...Map.groupBy(all, ({ severity, code }) => `${severity} ${code}`)].map(([key, group]) => (
        <Group key={key} findings={group} selection={selection} />
      ))}
      {!all.length && (
        <p className="muted small">
          {gate?.unmet.length ? "None. The Gate waits only for Decisions." : "None."}
        </p>
      )}
    </Pile>
  );
}

function Group({ findings, selection }: { findings: Finding[]; selection: Focus | null }) {
  const [bench, desk, [focus, setFocus]] = [useCase(), useDesk(), useFocus()];
  const [limit, setLimit] = useState(AT_A_TIME);
  const [{ code, severity, remedy }] = findings as [Finding];
  const { tone, Icon } = SEVERITIES[severity];
  const unmet = bench.gate?.unmet.filter((one) => one.code === code) ?? [];
  const excepted = severity === "blocking" && bench.gate && !unmet.length;
  const selected = findings.filter((one) => isSelected(selection, one)).slice(0, AT_A_TIME);
  const [toggled, setOpened] = useState<boolean>();
  const opened = toggled ?? (unmet.length > 0 && findings.length === 1 && !bench.exceptions_total);
  const shown = findings.filter((one, index) => index < limit || selected.includes(one));
  return (
    <details
      className={styles.fold}
      data-tone={excepted ? "grey" : tone}
      open={opened || selected.length > 0}
      onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
    >
      <summary>
        <Icon />
        <span className="grow">
          {words(code)}{" "}
          {findings.length > 1 && <span className="muted">{number(findings.length)}</span>}
        </span>
        <span className="muted small">{excepted ? "Excepted" : words(severity)}</span>
      </summary>
      <ul>
        {shown.map((one, index) => {
          const { pdf_page, address } = one.locator ?? {};
          const key = findingKey(one);
          const show = () =>
            setFocus({
              origin: "review",
              findingKey: key,
              page: pdf_page ?? undefined,
              address: address ?? undefined,
            });
          return (
            <li
              key={index}
              data-followed={selected.includes(one) || focus?.findingKey === key || undefined}
            >
              {plain(one.message)}{" "}
              {(pdf_page || address) && (
                <button className={cards.link} onClick={show}>
                  <MapPin /> {placeName(pdf_page, address)}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {findings.length > limit && (
        <Button kind="quiet" small onClick={() => setLimit(limit * 3)}>
          Show more
        </Button>
      )}
      {remedy && !excepted && <p className="muted">{plain(remedy)}</p>}
      {severity === "blocking" && bench.exceptable.includes(code) && (
        <Button small onClick={() => desk.open({ name: "except", findings: unmet })}>
          Grant an exception
        </Button>
      )}
    </details>
  );
}
