import { api } from "../api/client";
import { useCasePath } from "../review/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { actorName, moment, words } from "../ui/words";
import { Ask, Entry, Part, textOf, Words } from "./parts";
import { usePress, useStanding, type Task } from "./task";

const TERMS = { 30: "30 minutes", 120: "2 hours", 480: "8 hours" };

export function Locks({ task }: { task: Task }) {
  const [params, press, { name, curates, supervises }] = [useCasePath(), usePress(), useStanding()];
  if (!task.lockable.length && !task.locks.length && !task.broken_locks.length) return null;
  function nameOf(id: string): string {
    const field = task.lockable.find((one) => one.object_id === id)?.field;
    return id === task.case_id ? "The whole case" : field ? `${words(field)} (${id})` : id;
  }
  const lock = (form: FormData) =>
    api.POST("/pp/ingest-cases/{case_id}/locks", {
      params,
      body: { object_id: textOf(form, "object"), minutes: Number(textOf(form, "minutes")) },
    });
  function ending(lock_id: string, holder: string) {
    const call = { params: { path: { lock_id } } };
    const release = () => api.POST("/pp/locks/{lock_id}/release", call);
    const breakIt = (form: FormData) =>
      api.POST("/pp/locks/{lock_id}/break", { ...call, body: { reason: textOf(form, "words") } });
    if (holder === name)
      return (
        <Button small onClick={() => press("The lock is released.", release)}>
          Release
        </Button>
      );
    return (
      supervises && (
        <Ask label="Break" title="Break the lock" danger done="The lock is broken." send={breakIt}>
          <p className="muted">{actorName(holder)} may be in the middle of a change.</p>
          <Words label="Reason" />
        </Ask>
      )
    );
  }
  const action = curates && task.lockable.length > 0 && (
    <Ask label="Lock" title="Lock against changes" action="Lock" done="Locked." send={lock}>
      <p className="muted">Others can still read, comment and review. Lock again to extend.</p>
      <Field label="What">
        <select name="object">
          {task.lockable.map(({ object_id }) => (
            <option key={object_id} value={object_id}>
              {nameOf(object_id)}
            </option>
          ))}
        </select>
      </Field>
      <Field label="For">
        <select name="minutes">
          {Object.entries(TERMS).map(([minutes, term]) => (
            <option key={minutes} value={minutes}>
              {term}
            </option>
          ))}
        </select>
      </Field>
    </Ask>
  );
  return (
    <Part title="Locks" empty="Nothing is locked." action={action}>
      {[
        ...task.locks.map((one) => (
          <Entry
            key={one.lock_id}
            head={nameOf(one.object_id)}
            badge={<Badge tone="amber">Locked</Badge>}
            actions={ending(one.lock_id, one.holder)}
          >
            {actorName(one.holder)} · until {moment(one.expires_at)}
          </Entry>
        )),
        ...task.broken_locks.map((one, index) => (
          <Entry key={index} head={nameOf(one.object_id)} badge={<Badge>Broken</Badge>}>
            {one.reason && <q>{one.reason}</q>}
            Held by {actorName(one.holder)} · broken by {actorName(one.broken_by)}
          </Entry>
        )),
      ]}
    </Part>
  );
}
