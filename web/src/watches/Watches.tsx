import { useQuery } from "@tanstack/react-query";
import { Ellipsis, Plus, Radar } from "lucide-react";
import { useState } from "react";
import { Section, Table } from "../administration/Section";
import { api, everyItem, ifMatch } from "../api/client";
import { useWrite } from "../api/queries";
import styles from "../notifications/notifications.module.css";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { CaseLink } from "../ui/CaseLink";
import { Menu } from "../ui/Menu";
import { Await, Empty } from "../ui/states";
import { toastError } from "../ui/toasts";
import { actorName, moment } from "../ui/words";
import { Checks, Found } from "./Checks";
import { interval, RemoveWatch, WatchForm, type Watch } from "./WatchDialogs";

type Step = { name: "edit"; watch?: Watch } | { name: "checks" | "remove"; watch: Watch };

export function Watches() {
  const [step, setStep] = useState<Step | null>(null);
  const keeper = useSession().may("submit");
  const watches = useQuery({
    queryKey: ["board", "watches"],
    queryFn: () => everyItem((cursor) => api.GET("/pp/watches", { params: { query: { cursor } } })),
  });
  const close = () => setStep(null);
  return (
    <Section
      title="Watched sources"
      lead="Each URL is fetched on a schedule. When it serves something new, a successor case is opened in the owner's name and goes through every Gate."
      action={
        keeper && (
          <Button kind="primary" icon={Plus} onClick={() => setStep({ name: "edit" })}>
            Watch a source
          </Button>
        )
      }
    >
      <Await query={watches} what="the watched sources">
        {(rows) =>
          rows.length ? (
            <Table columns={["URL", "Latest case", "Checked", "Owner", "Last check", ""]}>
              {rows.map((one) => (
                <Row key={one.watch_id} watch={one} keeper={keeper} open={setStep} />
              ))}
            </Table>
          ) : (
            <Empty icon={Radar} title="No source is watched">
              {!keeper && "A source submitter can start a watch."}
            </Empty>
          )
        }
      </Await>
      {step?.name === "edit" && <WatchForm watch={step.watch} onClose={close} />}
      {step?.name === "checks" && <Checks watch={step.watch} onClose={close} />}
      {step?.name === "remove" && <RemoveWatch watch={step.watch} onClose={close} />}
    </Section>
  );
}

interface RowProps {
  watch: Watch;
  keeper: boolean;
  open: (step: Step) => void;
}

function Row({ watch, keeper, open }: RowProps) {
  const { watch_id, url, latest_case_id, owner, last_check, version } = watch;
  const [params, active] = [{ path: { watch_id } }, watch.status === "active"];
  const check = useWrite(() => api.POST("/pp/watches/{watch_id}/check", { params }), {
    onError: toastError,
  });
  const toggle = useWrite(
    () =>
      api.POST("/pp/watches/{watch_id}", {
        params,
        body: { paused: active },
        headers: ifMatch(version),
      }),
    { onError: toastError },
  );
  const changes = [
    { label: "Check now", disabled: !active, run: () => check.mutate() },
    { label: "Change or take over", run: () => open({ name: "edit", watch }) },
    { label: active ? "Pause" : "Resume", run: () => toggle.mutate() },
    { label: "Remove", danger: true, apart: true, run: () => open({ name: "remove", watch }) },
  ];
  return (
    <tr>
      <td className={styles.url}>
        {url}
        <p className="muted small">{watch_id}</p>
      </td>
      <td className={styles.whole}>
        <CaseLink id={latest_case_id} />
      </td>
      <td className={styles.whole}>
        {active ? interval(watch.every_seconds) : <Badge>Paused</Badge>}
      </td>
      <td>{actorName(owner)}</td>
      <td className={styles.attempts}>
        {watch.checking ? (
          <Badge tone="blue">Checking</Badge>
        ) : (
          last_check && <Found check={last_check}>{moment(last_check.checked_at)}</Found>
        )}
      </td>
      <td>
        <Menu
          items={[
            { label: "Show the checks", run: () => open({ name: "checks", watch }) },
            ...(keeper ? changes : []),
          ]}
        >
          <Button kind="quiet" small icon={Ellipsis} label={`Actions for ${watch_id}`} />
        </Menu>
      </td>
    </tr>
  );
}
