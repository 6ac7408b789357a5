import { api, ifMatch, type Schema } from "../api/client";
import { Assignee } from "../board/Assignee";
import { useCard } from "../board/cards";
import { dateOf, endOf } from "../review/forms/fields";
import { useCasePath } from "../review/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Facts, Field, options } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Await } from "../ui/states";
import { actorName, inSentence, moment, words } from "../ui/words";
import { Checklist } from "./Checklist";
import { Delegations } from "./Delegations";
import { Dependencies } from "./Dependencies";
import { CaseExceptions } from "./Exceptions";
import { Locks } from "./Locks";
import { Ask, Entry, Part, textOf } from "./parts";
import { PRIORITIES, PriorityBadge } from "./priority";
import { Reviews } from "./Reviews";
import { usePress, useStanding, useTask, type Task } from "./task";
import styles from "./task.module.css";

export function TaskTab() {
  return (
    <Await query={useTask()} what="the task">
      {(task) => (
        <>
          <Summary task={task} />
          <Checklist task={task} />
          <Reviews task={task} />
          <Delegations task={task} />
          <Dependencies task={task} />
          <Locks task={task} />
          <CaseExceptions />
          <Part title="Assignments" empty="Nobody has held a task of this case.">
            {task.assignments.toReversed().map((one) => (
              <Entry key={one.assignment_id} head={handover(one)}>
                {words(one.stage)} · {moment(one.recorded_at)} · {one.assignment_id}
              </Entry>
            ))}
          </Part>
        </>
      )}
    </Await>
  );
}

function handover({ kind, actor, assignee }: Schema<"AssignmentView">): string {
  const to = assignee && kind !== "claimed" ? ` to ${actorName(assignee)}` : "";
  return `${actorName(actor)} ${kind} it${to}`;
}

function Summary({ task }: { task: Task }) {
  const [card, params, press] = [useCard(task.case_id).data, useCasePath(), usePress()];
  const { organises, curates } = useStanding();
  const call = { params, headers: ifMatch(task.version) };
  const dueDay = dateOf(new Date(task.due_at));
  function change(form: FormData) {
    const due = textOf(form, "due");
    const priority = textOf(form, "priority") as Task["priority"];
    const body = { priority, due_at: due === dueDay ? null : endOf(due) };
    return api.POST("/pp/ingest-cases/{case_id}/task", { ...call, body });
  }
  const escalate = () => api.POST("/pp/ingest-cases/{case_id}/task/escalate", call);
  return (
    <section className={styles.summary} aria-label="Task">
      <div className="row">
        <h2 className="grow">{words(task.stage)}</h2>
        <span className="muted small">{task.task_id}</span>
      </div>
      {task.acting_for && (
        <Notice>
          You act for {actorName(task.acting_for)} in this task, and the record says so.
        </Notice>
      )}
      {task.open && task.escalated_to && (
        <Notice tone="amber">
          Escalated to a {inSentence(task.escalated_to)}, who ends that with a new due date.
        </Notice>
      )}
      {curates && task.competences_lacking.length > 0 && (
        <Notice tone="amber">
          You have no valid competence record for {task.competences_lacking.join(", ")}. An
          administrator can add one.
        </Notice>
      )}
      <Facts
        rows={{
          Role: words(task.required_role),
          Competences: task.competences.join(", "),
          "Held by":
            task.open && card ? <Assignee card={card} /> : actorName(task.assigned_to ?? ""),
          Priority: <PriorityBadge priority={task.priority} />,
          Due: (
            <span className="row wrap">
              <time dateTime={task.due_at}>{moment(task.due_at)}</time>
              {task.overdue && <Badge tone="red">Overdue</Badge>}
            </span>
          ),
        }}
      />
      {organises && (
        <div className="row wrap">
          <Ask
            label="Change priority or date"
            title="Change the task"
            action="Save"
            done="The task is changed."
            send={change}
          >
            <Field label="Priority" hint="The case's later tasks keep it.">
              <select name="priority" defaultValue={task.priority}>
                {options(PRIORITIES)}
              </select>
            </Field>
            <Field label="Due date">
              <input type="date" name="due" required max="9998-12-31" defaultValue={dueDay} />
            </Field>
          </Ask>
          {!task.escalated_to && (
            <Button small onClick={() => press("The task is escalated.", escalate)}>
              Escalate
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
