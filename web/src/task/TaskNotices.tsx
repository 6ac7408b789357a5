import { useMe } from "../session/session";
import { Notice } from "../ui/Notice";
import { actorName, moment } from "../ui/words";
import { useCard } from "../board/cards";
import { useCase } from "../case/context";
import { useTask } from "./task";

/** What a curator must know of the task before deciding anything. */
export function TaskNotices() {
  const [{ acting_for, case: one }, me] = [useCase(), useMe()];
  const locked = useCard(one.case_id).data?.locked_by.some((name) => name !== me.name);
  if (!acting_for && !locked) return null;
  return (
    <section className="stack" aria-label="About the task">
      {acting_for && <Notice>You act for {actorName(acting_for)} in this task.</Notice>}
      {locked && <OthersLocks />}
    </section>
  );
}

function OthersLocks() {
  const [task, me] = [useTask().data, useMe()];
  return task?.locks
    .filter((lock) => lock.holder !== me.name)
    .map(({ lock_id, holder, object_id, expires_at }) => (
      <Notice key={lock_id} tone="amber">
        {actorName(holder)} has locked {object_id === task.case_id ? "this case" : object_id} until{" "}
        {moment(expires_at)}.
      </Notice>
    ));
}
